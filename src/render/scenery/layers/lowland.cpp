#include <algorithm>
#include <cmath>
#include <numbers>

#include "render/scenery/layers/placed_layer.hpp"

namespace qd::render {
namespace {

constexpr double kPageMiddle = 640.0;
/// Straight pieces from one hilltop to the next.
constexpr double kHillSteps = 14.0;
/// Hills have faded to their haze this far below their line.
constexpr double kHillHazeDepth = 200.0;
constexpr int kGlintRows = 7;
constexpr int kSunGlints = 9;

double hillStep(const PlacedLayer& layer) {
    return layer.look->spacing.value / kHillSteps;
}

/// The line that the hills rise from.
double hillFoot(const PlacedLayer& layer, double x) {
    return layer.y + (x - kPageMiddle) * std::tan(layer.look->slope.value);
}

/// Two waves whose lengths share no measure, so the hills never repeat.
double hillTop(const PlacedLayer& layer, double x) {
    const double phase = 2.0 * std::numbers::pi * (x + layer.scroll.x) / layer.look->spacing.value;
    const double rise = 0.5 + 0.24 * std::sin(phase) +
                        0.26 * std::sin(phase / std::numbers::e + static_cast<double>(layer.salt));
    return hillFoot(layer, x) - rise * layer.look->height.value;
}

/// Calls `visit(from, to)` for each straight piece of the hills' outline that can be seen.
template <typename Visit>
void forEachHillPiece(const PlacedLayer& layer, Visit visit) {
    const double step = hillStep(layer);
    const auto top = [&](Cell cell) {
        const double x = startOf(cell, step) - layer.scroll.x;
        return Vec2{x, hillTop(layer, x)};
    };
    Cell cell = cellAt(layer.view.left + layer.scroll.x, step);
    for (Vec2 from = top(cell); from.x < layer.view.right();) {
        const Vec2 to = top(++cell);
        if (std::min(from.y, to.y) < layer.occlusion.lowest(from.x, to.x)) {
            visit(from, to);
        }
        from = to;
    }
}

void paintGlint(Canvas& canvas, Vec2 centre, double width, Colour colour) {
    canvas.fill({centre.x - width / 2.0, centre.y, width, 2.0}, colour);
}

void paintGlints(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    const double time = layer.time.count();
    for (int row = 0; row < kGlintRows; ++row) {
        // Nearer water passes faster.
        const double nearness = (row + 0.5) / kGlintRows;
        PlacedLayer water = layer;
        water.scroll.x *= 0.7 + nearness;
        water.forEachInView(
            {260.0, layer.salt + Cell{row} * 64}, 50.0, [&](double x, CellRandom& random) {
                const double y =
                    layer.y + look.height.value * nearness * random.between(0.65, 0.85);
                const double swell = 0.7 + 0.3 * std::sin(time * random.between(0.8, 1.8));
                if (y < layer.occlusion.lowest(x - 50.0, x + 50.0)) {
                    paintGlint(canvas, {x, y}, swell * mix(34.0, 90.0, nearness),
                               look.accent.faded(0.5));
                }
            });
    }
    for (int row = 0; row < kSunGlints; ++row) {
        const Vec2 centre{look.x.value + 9.0 * std::sin(time * 1.1 + row * 2.4),
                          layer.y + 7.0 + row * 9.0};
        paintGlint(canvas, centre, 36.0 + row * 5.0 + 12.0 * std::sin(time * 1.7 + row * 4.0),
                   palette::kWhite.faded(0.9 - row * 0.07));
    }
}

}  // namespace

void paintSea(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    const double shallows = layer.y + look.height.value * 0.3;
    const double deeps = layer.y + look.height.value;
    fillVisible(canvas, layer.occlusion, layer.y, look.light, shallows, look.colour);
    fillVisible(canvas, layer.occlusion, shallows, look.colour, deeps, look.haze);
    fillVisible(canvas, layer.occlusion, deeps, look.haze, layer.view.bottom(), look.haze);
    canvas.fill({layer.view.left, layer.y - 1.0, layer.view.width, 3.0}, look.accent);
    paintGlints(canvas, layer);
    layer.scatter(canvas, [&](double x, CellRandom& random) {
        return Vec2{x, layer.y + random.between(10.0, 30.0)};
    });
}

void paintHills(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    layer.scatter(
        canvas, [&](double x, CellRandom& /*random*/) { return Vec2{x, hillTop(layer, x) + 3.0}; });

    const auto shaded = [&](Vec2 at) {
        const double depth = at.y - hillFoot(layer, at.x) + look.height.value;
        return Corner{at,
                      mix(look.colour, look.haze, depth / (look.height.value + kHillHazeDepth))};
    };
    const auto beneath = [&, step = hillStep(layer)](Vec2 top) {
        return Vec2{top.x, std::max(top.y, layer.occlusion.lowest(top.x - step, top.x + step))};
    };
    forEachHillPiece(layer, [&](Vec2 from, Vec2 to) {
        canvas.quad(shaded(from), shaded(to), shaded(beneath(to)), shaded(beneath(from)));
    });
    // The rim fades both ways, which also hides the hard edge beneath it.
    forEachHillPiece(layer, [&](Vec2 from, Vec2 to) {
        for (const Vec2 fade : {Vec2{0.0, -1.3 * canvas.pixel()}, Vec2{0.0, 6.0}}) {
            canvas.quad({from, look.light}, {to, look.light}, {to + fade, {}}, {from + fade, {}});
        }
    });
}

double lowestValley(const PlacedLayer& layer, double left, double right) {
    double lowest = hillTop(layer, right);
    const double step = hillStep(layer);
    const Cell last = cellAt(right + layer.scroll.x, step) + 1;
    for (Cell cell = cellAt(left + layer.scroll.x, step); cell <= last; ++cell) {
        lowest = std::max(lowest, hillTop(layer, startOf(cell, step) - layer.scroll.x));
    }
    return lowest;
}

}  // namespace qd::render
