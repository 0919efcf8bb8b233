#include "run/set_pieces/tricks/night.hpp"

#include <algorithm>
#include <deque>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

constexpr Px kSmallestPool = 130_px;
constexpr Px kWidestPool = 400_px;
constexpr double kMostFireflies = 26.0;
constexpr Seconds kFireflyFlight{0.6};
constexpr Px kEyesEvery = 330_px;

class NightPicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const run::Night& night = *run.state().setPieces.find<run::Night>();
        const Seconds now = moment.time.current;
        depth_ = presenceOf(SetPiece::Night, run, depth_);
        radius_ = approach(radius_, mix(kSmallestPool, kWidestPool, night.glow()), kTick, 0.25s);
        lit_.update(night.lanterns(), run.state().world, run::Night::kLanternHeight, now);
        while (freed_ < night.fireflies()) {
            fireflies_.push_back({.number = freed_++, .freedAt = now});
        }
        // The oldest go first, which after a slip is many at once.
        const auto stay = static_cast<std::size_t>(2.0 + night.glow() * kMostFireflies);
        for (std::size_t index = 0; index + stay < fireflies_.size(); ++index) {
            fireflies_[index].leftAt = fireflies_[index].leftAt.value_or(now);
        }
        std::erase_if(fireflies_, [now](const Firefly& firefly) {
            return firefly.leftAt && now - *firefly.leftAt > kFireflyFlight;
        });
    }

    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override {
        if (depth_ < 0.01) {
            return;
        }
        const Motion<Vec2> centre = circling(scene.stage->hero.place, moment, [this](double) {
            return Vec2{radius_.value * 0.3, -60.0};
        });
        NightView night{.depth = depth_, .pool = {centre, radius_}};
        for (ThingView& prop : scene.props) {
            const double lit = 1.3 - length(prop.place.current - centre.current) / radius_.value;
            prop.opacity *= mix(1.0, std::clamp(lit * 2.0, 0.2, 1.0), depth_);
        }
        addEyes(run.state().world, centre.current, scene);
        addLanterns(run.state(), moment, night, scene);
        addFireflies(centre, moment, scene);
        scene.stage->weather.night = std::move(night);
    }

private:
    struct Firefly {
        std::size_t number{};
        Seconds freedAt{};
        std::optional<Seconds> leftAt;
    };

    /// They watch from the dark, and shut as the light comes near.
    void addEyes(const world::World& world, Vec2 light, Scene& scene) const {
        const auto first =
            static_cast<std::size_t>(std::max(0.0, world.player.distance() / kEyesEvery - 2.0));
        for (std::size_t pair = first; pair < first + 7; ++pair) {
            const Vec2 place = world.placeOf({kEyesEvery * static_cast<double>(pair)}) -
                               Vec2{0.0, mix(110.0, 290.0, spreadOf(pair))};
            const double open = smoothStep((length(place - light) - radius_.value * 1.1) / 90.0);
            if (open > 0.0) {
                addFigure(scene, RideLayer::BehindThings,
                          RideSprite{.name = "night-eyes",
                                     .place = still(place),
                                     .scale = mix(0.6, 1.1, spreadOf(pair, 1)),
                                     .stretch = {1.0, open},
                                     .tint = palette::kWhite.faded(0.8 * depth_)});
            }
        }
    }

    void addLanterns(const run::RunState& run, const Moment& moment, NightView& night,
                     Scene& scene) const {
        for (const auto& [word, mark] : run.setPieces.find<run::Night>()->lanterns().all()) {
            if (mark.fate != run::MarkedWords::Fate::Won && run.course.isBuilt(word)) {
                const Vec2 place = run.world.placeOf({mark.distance, run::Night::kLanternHeight});
                addFigure(scene, RideLayer::BehindThings,
                          RideSprite{"sky-lantern", "dark", still(place)});
            }
        }
        for (std::size_t lantern = 0; lantern < lit_.size(); ++lantern) {
            const Motion<Vec2> station = inTheSky(scene, moment, [lantern](double time) {
                const auto rank = static_cast<double>(lantern % 14);
                return Vec2{-570.0 + rank * 88.0,
                            -190.0 + 14.0 * std::sin(time * 1.3 + rank * 2.0)};
            });
            const Motion<Vec2> place = lit_.placeOf(lantern, station, scene);
            night.lamps.push_back({place, 62_px});
            addFigure(
                scene, RideLayer::BehindThings,
                RideSprite{.name = "sky-lantern", .variant = "lit", .place = place, .scale = 0.75});
        }
    }

    /// Each rises from the ribbon, and circles the pool until it leaves.
    void addFireflies(Motion<Vec2> centre, const Moment& moment, Scene& scene) const {
        const Seconds now = moment.time.current;
        const Motion<Vec2> ribbon =
            inTheSky(scene, moment, [](double) { return Vec2{-220.0, 210.0}; });
        for (const Firefly& firefly : fireflies_) {
            const double gone = (now - firefly.leftAt.value_or(now)) / kFireflyFlight;
            const double flown = moment.reducedMotion ? 1.0 : 1.0 + 2.0 * gone;
            const double reach = radius_.value * mix(0.3, 0.85, spreadOf(firefly.number)) * flown;
            const Motion<Vec2> station = circling(centre, moment, [&](double time) {
                const Vec2 round = direction({6.3 * spreadOf(firefly.number, 1) +
                                              time * mix(0.6, 1.5, spreadOf(firefly.number, 2))});
                return Vec2{round.x * reach, round.y * reach * 0.45 - reach * 0.25};
            });
            const double risen = smoothStep((now - firefly.freedAt) / kFireflyFlight);
            addFigure(
                scene, RideLayer::BehindThings,
                RideSprite{
                    .name = "firefly-spark",
                    .place = partWay(ribbon, station, moment.reducedMotion ? 1.0 : risen),
                    .tint = palette::kWhite.faded(std::min(risen * 2.0, 1.0 - gone) * depth_)});
        }
    }

    double depth_{};
    Px radius_ = kSmallestPool;
    Followers lit_;
    std::deque<Firefly> fireflies_;
    std::size_t freed_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> nightPicture() {
    return std::make_unique<NightPicture>();
}

}  // namespace qd::screens::stage
