#include "render/stage/wind.hpp"

#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/scenery/cell_random.hpp"

namespace qd::render {
namespace {

constexpr Cell kWindStreaks = 9;
constexpr double kCrossingsASecond = 1.7;
constexpr double kWindTop = 120.0;
constexpr double kLongestWindStreak = 340.0;

}  // namespace

void paintWind(PaintContext& context, const StageFrame& frame) {
    if (!frame.stage.chaser || context.presentation.reducedMotion) {
        return;
    }
    Canvas& canvas = context.canvas;
    canvas.setTransform(frame.window);
    const Colour ink = palette::kWhite.faded(0.55 * frame.stage.chaser->presence);
    for (Cell streak = 0; streak < kWindStreaks; ++streak) {
        const double crossings =
            frame.time.count() * kCrossingsASecond + 0.382 * static_cast<double>(streak);
        CellRandom random{cellAt(crossings, 1.0), streak};
        const Vec2 head{
            mix(frame.windowSize.x, -kLongestWindStreak, crossings - std::floor(crossings)),
            random.between(kWindTop, frame.windowSize.y - kRibbonClearance - 90.0)};
        const double tail = kLongestWindStreak * random.between(0.5, 1.0);
        fillConvex(canvas,
                   std::array{head, head + Vec2{24.0, -2.0}, head + Vec2{tail, 0.0},
                              head + Vec2{24.0, 2.0}},
                   ink, ink);
    }
    canvas.setTransform(frame.world);
}

}  // namespace qd::render
