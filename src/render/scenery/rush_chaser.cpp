#include "render/scenery/rush_chaser.hpp"

#include <cmath>

namespace qd::render {
namespace {

constexpr double kChaserFramesASecond = 10.0;
/// It stands on two points of the ground this far apart, and sinks in a little to close the gaps.
constexpr double kChaserBase = 220.0;
constexpr double kChaserSinks = 10.0;

}  // namespace

void paintRushChaser(const GroundBrush& brush, const ChaserView& chaser, const StageFrame& frame) {
    const auto groundAt = [&](double x) { return Vec2{x, brush.plan.levelAt(x)}; };
    const double heroX = frame.stage.hero.place.at(frame.share).x;
    const double across = std::cos(angleOf(groundAt(heroX) - groundAt(heroX - kChaserBase)).value);
    const Vec2 front = groundAt(heroX - chaser.gap.at(frame.share).value * across);
    const Radians slope = angleOf(front - groundAt(front.x - kChaserBase));
    const Animation& art = brush.atlas.animation("chaser", nameOf(brush.look.track.rush));
    const double played =
        frame.scene.presentation.reducedMotion ? 0.0 : frame.time.count() * kChaserFramesASecond;
    brush.canvas.sprite(art.looped(played),
                        Transform::at(front + Vec2{0.0, kChaserSinks}, chaser.scale, slope));
}

}  // namespace qd::render
