#include "run/set_pieces/tricks/finale.hpp"

#include <algorithm>
#include <array>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

constexpr std::string_view kFinaleGems = "1234567";
constexpr std::array kFoundryMachines{"boiler"sv, "stamper"sv, "grinder"sv};
constexpr std::size_t kFlyingCogs = 9;
constexpr std::size_t kSkyBlasts = 4;

class FinalePicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const run::Finale& finale = *run.state().setPieces.find<run::Finale>();
        presence_ = presenceOf(SetPiece::Finale, run, presence_);
        blaze_ = approach(blaze_, run.superForm().isOn() ? 1.0 : 0.0, kTick, 0.6s);
        gathered_.update(finale.emeralds(), run.state().world, run::Finale::kEmeraldHeight,
                         moment.time.current);
    }

    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override {
        const run::RunState state = run.state();
        const run::Finale& finale = *state.setPieces.find<run::Finale>();
        scene.stage->weather.blaze = blaze_;
        addWorks(state, finale, scene);
        addCrown(finale.hasBegun() ? kAllEmeralds : state.tally.emeralds, moment, scene);
        if (blaze_ > 0.01 && !moment.reducedMotion) {
            addWreckage(moment, scene);
        }
        if (finale.hasBegun() && !run.superForm().isOn()) {
            scene.stage->weather.gauge = {{"emerald"},
                                          tr("RECHARGING"),
                                          finale.power(),
                                          palette::kOrange,
                                          run::Finale::kRekindles};
        } else if (!finale.hasBegun() && presence_ > 0.5) {
            scene.stage->weather.gauge = {{"emerald"},
                                          tr("EMERALDS"),
                                          1.0 * state.tally.emeralds / kAllEmeralds,
                                          palette::kLime};
        }
    }

private:
    static void addWorks(const run::RunState& run, const run::Finale& finale, Scene& scene) {
        using Fate = run::MarkedWords::Fate;
        for (const auto& [word, mark] : finale.emeralds().all()) {
            if (mark.fate != Fate::Waiting || !run.course.isBuilt(word)) {
                continue;
            }
            const Vec2 place = run.world.placeOf({mark.distance, run::Finale::kEmeraldHeight});
            addFigure(
                scene, RideLayer::BehindThings,
                RideCord{still(place), still(place - Vec2{0.0, 900.0}), 6.0, palette::kOutline});
            addFigure(scene, RideLayer::BehindThings,
                      RideSprite{.name = "works-cog", .place = still(place), .scale = 1.9});
            addFigure(scene, RideLayer::BehindThings,
                      RideSprite{.name = "emerald",
                                 .variant = kFinaleGems.substr(mark.number % kFinaleGems.size(), 1),
                                 .place = still(place),
                                 .scale = 1.7});
        }
        for (const auto& [word, mark] : finale.machines().all()) {
            if (run.course.isBuilt(word)) {
                addFigure(scene, RideLayer::BehindThings,
                          RideSprite{.name = "works",
                                     .variant = mark.fate == Fate::Won
                                                    ? "wreck"
                                                    : kFoundryMachines.at(mark.number %
                                                                          kFoundryMachines.size()),
                                     .place = still(run.world.placeOf({mark.distance - 20_px})),
                                     .angle = run.world.track.footingAt(mark.distance).slope});
            }
        }
    }

    /// Seven places circle him, which the emeralds fill.
    void addCrown(int held, const Moment& moment, Scene& scene) const {
        for (int gem = 0; gem < kAllEmeralds && presence_ > 0.01; ++gem) {
            const auto index = static_cast<std::size_t>(gem);
            const Motion<Vec2> station =
                circling(scene.stage->hero.place, moment, [gem](double time) {
                    const Vec2 round = direction(degrees(360.0 * gem / kAllEmeralds + 80.0 * time));
                    return Vec2{round.x * 115.0, round.y * 78.0 - 78.0};
                });
            addFigure(
                scene, RideLayer::BehindThings,
                RideSprite{.name = "emerald",
                           .variant = gem < held ? kFinaleGems.substr(index, 1) : "socket",
                           .place = index < gathered_.size()
                                        ? gathered_.placeOf(index, station, scene)
                                        : station,
                           .scale = gem < held ? 1.15 : 0.8,
                           .tint = palette::kWhite.faded(presence_ * (gem < held ? 1.0 : 0.6))});
        }
    }

    /// Far behind the track, so that none of it is taken for a hazard.
    void addWreckage(const Moment& moment, Scene& scene) const {
        const double now = moment.time.current.count();
        const auto skyAt = [&](Vec2 place) {
            return inTheSky(scene, moment, [place](double) { return place; });
        };
        for (std::size_t cog = 0; cog < kFlyingCogs; ++cog) {
            const double flights = now / 2.2 + spreadOf(cog);
            const double age = flights - std::floor(flights);
            const double start = mix(
                -400.0, 800.0, spreadOf(cog + kFlyingCogs * static_cast<std::size_t>(flights), 1));
            addFigure(scene, RideLayer::BehindGround,
                      RideSprite{
                          .name = "works-cog",
                          .place = skyAt({start - 420.0 * age, 200.0 - 2000.0 * age * (1.0 - age)}),
                          .angle = degrees(-500.0 * age),
                          .scale = mix(0.6, 1.1, spreadOf(cog, 2)),
                          .tint = palette::kWhite.faded(blaze_)});
        }
        for (std::size_t blast = 0; blast < kSkyBlasts; ++blast) {
            const double blasts = now / 0.9 + static_cast<double>(blast) / kSkyBlasts;
            const double age = blasts - std::floor(blasts);
            const std::size_t number = blast + kSkyBlasts * static_cast<std::size_t>(blasts);
            addFigure(
                scene, RideLayer::BehindThings,
                RideSprite{
                    .name = "explosion",
                    .variant = kFinaleGems.substr(static_cast<std::size_t>(age * 7.0), 1),
                    .place = skyAt({mix(-560.0, 640.0, spreadOf(number)) - 150.0 * age,
                                    mix(-250.0, -140.0, spreadOf(number, 1))}),
                    .scale = 1.4,
                    .tint = palette::kWhite.faded(blaze_ * std::min(1.0, 4.0 * (1.0 - age)))});
        }
    }

    double presence_{};
    double blaze_{};
    Followers gathered_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> finalePicture() {
    return std::make_unique<FinalePicture>();
}

}  // namespace qd::screens::stage
