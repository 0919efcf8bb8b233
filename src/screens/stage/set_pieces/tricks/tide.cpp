#include "run/set_pieces/tricks/tide.hpp"

#include <algorithm>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

/// So that the ink is level with the nests just as they are lost.
constexpr Px kHighestTide = (run::Tide::kNestHeight - 5_px) / run::Tide::kNestLevel;
constexpr Px kTideOut = 330_px;

class TidePicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const run::Tide& tide = *run.state().setPieces.find<run::Tide>();
        presence_ = presenceOf(SetPiece::Tide, run, presence_);
        level_ = approach(level_, tide.level(), kTick, 0.25s);
        rescued_.update(tide.ducklings(), run.state().world, run::Tide::kNestHeight,
                        moment.time.current);
    }

    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override {
        const run::RunState state = run.state();
        const run::Tide& tide = *state.setPieces.find<run::Tide>();
        const Px surface = kHighestTide * level_ - kTideOut * (1.0 - presence_);
        if (presence_ > 0.01) {
            scene.stage->weather.ink =
                state.world.placeOf({state.world.player.distance()}) - Vec2{0.0, surface.value};
        }
        if (presence_ > 0.5) {
            scene.stage->weather.gauge = gaugeOf(tide);
        }
        for (const auto& [word, mark] : tide.ducklings().all()) {
            if (state.course.isBuilt(word)) {
                addNest(state.world, mark, surface, scene);
            }
        }
        for (std::size_t duckling = 0; duckling < rescued_.size(); ++duckling) {
            const Motion<Vec2> station = inTheSky(scene, moment, [duckling](double time) {
                const auto rank = static_cast<double>(duckling % 14);
                return Vec2{-320.0 + rank * 50.0, -215.0 + 12.0 * std::sin(time * 3.0 + rank)};
            });
            addFigure(scene, RideLayer::BehindThings,
                      RideSprite{.name = "duckling",
                                 .variant = "flying",
                                 .place = rescued_.placeOf(duckling, station, scene),
                                 .scale = 0.85});
        }
    }

private:
    GaugeView gaugeOf(const run::Tide& tide) const {
        GaugeView gauge{{"ink"}, tr("SLACK WATER"), level_, palette::kTeal, run::Tide::kNestLevel};
        if (tide.veils()) {
            gauge.label = tr("INK ON THE WORDS!");
            gauge.colour = palette::kError;
        } else if (level_ >= run::Tide::kNestLevel) {
            gauge.label = tr("HIGH TIDE!");
            gauge.colour = palette::kOrange;
        } else if (tide.isFlooding()) {
            gauge.label = tr("INK RISING");
            gauge.colour = palette::kLilac;
        }
        return gauge;
    }

    /// A duckling floats on ink that has passed its nest.
    static void addNest(const world::World& world, const run::MarkedWords::Mark& mark, Px surface,
                        Scene& scene) {
        addFigure(
            scene, RideLayer::BehindThings,
            RideSprite{.name = "mooring-post", .place = still(world.placeOf({mark.distance}))});
        if (mark.fate == run::MarkedWords::Fate::Won) {
            return;
        }
        const bool inky =
            mark.fate == run::MarkedWords::Fate::Lost || surface > run::Tide::kNestHeight;
        const Px height = std::max(run::Tide::kNestHeight, surface) + 8_px;
        addFigure(scene, RideLayer::BehindThings,
                  RideSprite{.name = "duckling",
                             .variant = inky ? "inky" : "waiting",
                             .place = still(world.placeOf({mark.distance, height})),
                             .stretch = {-1.15, 1.15}});
    }

    double presence_{};
    double level_{};
    Followers rescued_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> tidePicture() {
    return std::make_unique<TidePicture>();
}

}  // namespace qd::screens::stage
