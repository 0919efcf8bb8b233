#include "screens/stage/visitor.hpp"

#include <algorithm>
#include <cmath>

namespace qd::screens::stage {
namespace {

constexpr Seconds kVisitorsEntrance{0.9};
/// After his line.
constexpr Seconds kVisitorsStay{1.5};
/// From the hero: where the Baron hovers, and where he comes from.
constexpr Vec2 kBaronsPerch{610.0, -130.0};
constexpr Vec2 kBaronsWings{1500.0, -420.0};

}  // namespace

void Visitor::update(const run::Run& run, bool cut) {
    const run::ActPart* part = run.part();
    const bool speaks = part != nullptr && part->speaker == Speaker::Baron;
    stay_ = speaks ? kVisitorsStay : stay_ - kTick;
    presence_ = cut ? 0.0 : presence_;
    presence_ =
        std::clamp(presence_ + (stay_ > 0s ? 1.0 : -0.6) * (kTick / kVisitorsEntrance), 0.0, 1.0);
}

void Visitor::describe(const StageView& stage, bool reducedMotion, Scene& scene) const {
    if (presence_ <= 0.0) {
        return;
    }
    const auto placeAt = [&](Vec2 hero, Seconds time) {
        const double bob = reducedMotion ? 0.0 : 14.0 * std::sin(time.count() * 3.0);
        return hero + mix(kBaronsWings, kBaronsPerch, smoothStep(presence_)) + Vec2{0.0, bob};
    };
    scene.props.push_back({.name = "baron-flying",
                           .place = {placeAt(stage.hero.place.previous, stage.time.previous),
                                     placeAt(stage.hero.place.current, stage.time.current)}});
}

}  // namespace qd::screens::stage
