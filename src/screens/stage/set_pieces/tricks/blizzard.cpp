#include "run/set_pieces/tricks/blizzard.hpp"

#include <algorithm>

#include "screens/stage/set_pieces/tricks/figures.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {
namespace {

class BlizzardPicture final : public SetPiecePicture {
public:
    void update(const run::Run& run, const Moment& moment) override {
        const bool blows = run.state().setPieces.find<run::Blizzard>()->wind() == Wind::Gust;
        presence_ = presenceOf(SetPiece::Blizzard, run, presence_);
        whiteout_ =
            approach(whiteout_, blows ? 1.0 : 0.0, kTick, moment.reducedMotion ? 0.7s : 0.3s);
    }

    void describe(const run::Run& run, const Moment& moment, Scene& scene) const override {
        if (presence_ < 0.01) {
            return;
        }
        const run::Blizzard& blizzard = *run.state().setPieces.find<run::Blizzard>();
        WeatherView& weather = scene.stage->weather;
        weather.snowfall = presence_;
        weather.whiteout = whiteout_ * presence_;
        const double through = blizzard.through();
        RideSprite face{
            .name = "north-wind", .variant = "calm", .angle = scene.stage->camera.tilt.current};
        GaugeView gauge{{"flake"}, tr("LULL"), through, palette::kSky};
        if (blizzard.wind() == Wind::Warning) {
            face.variant = "puffed";
            face.scale = moment.reducedMotion ? 1.0 : 1.0 + 0.2 * through;
            gauge = {{"flake"}, tr("GUST COMING!"), through, palette::kOrange};
        } else if (blizzard.wind() == Wind::Gust) {
            face.variant = "blowing";
            face.scale = moment.reducedMotion ? 1.0 : 1.2 - 0.2 * through;
            gauge = {{"flake"},
                     blizzard.isSpoilt() ? tr("SLIPPED") : tr("GUST! NO SLIPS"),
                     1.0 - through,
                     blizzard.isSpoilt() ? palette::kError : palette::kLime};
        }
        face.scale *= 0.85 / scene.stage->camera.zoom.current;
        face.place = inTheSky(scene, moment, [this](double time) {
            return Vec2{mix(900.0, 170.0, presence_), -165.0 + 8.0 * std::sin(time * 1.7)};
        });
        addFigure(scene, RideLayer::BehindThings, face);
        if (presence_ > 0.5) {
            weather.gauge = std::move(gauge);
        }
    }

private:
    using Wind = run::Blizzard::Wind;

    double presence_{};
    double whiteout_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> blizzardPicture() {
    return std::make_unique<BlizzardPicture>();
}

}  // namespace qd::screens::stage
