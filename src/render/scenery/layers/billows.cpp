#include <algorithm>
#include <array>

#include "render/scenery/layers/placed_layer.hpp"

namespace qd::render {
namespace {

/// The top of one billow, from the notch on its left to the next: an arc of a circle.
constexpr std::array<Vec2, 11> kBillowOutline{{{0.0, 0.0},
                                               {0.05, 0.29},
                                               {0.13, 0.57},
                                               {0.24, 0.8},
                                               {0.365, 0.95},
                                               {0.5, 1.0},
                                               {0.635, 0.95},
                                               {0.76, 0.8},
                                               {0.87, 0.57},
                                               {0.95, 0.29},
                                               {1.0, 0.0}}};
/// Billows have faded to their haze this far below their line.
constexpr double kBillowHazeDepth = 230.0;
constexpr double kBillowRim = 9.0;

/// Where a billow begins, on the page. None is below the layer's line.
Vec2 notchOf(const PlacedLayer& layer, Cell cell) {
    const BackdropLayer& look = *layer.look;
    CellRandom random{cell, layer.salt};
    const double x = startOf(cell, look.spacing.value) + random.unit() * 0.6 * look.spacing.value;
    return {x - layer.scroll.x, layer.y - random.unit() * 0.4 * look.height.value};
}

/// Calls `visit(from, to)` for each straight piece of the outline that can be seen.
template <typename Visit>
void forEachBillowPiece(const PlacedLayer& layer, Visit visit) {
    const BackdropLayer& look = *layer.look;
    Cell cell = cellAt(layer.view.left + layer.scroll.x, look.spacing.value) - 1;
    for (Vec2 left = notchOf(layer, cell); left.x < layer.view.right();) {
        const Vec2 right = notchOf(layer, ++cell);
        const double rise = 0.7 * look.height.value * (right.x - left.x) / look.spacing.value;
        const auto placed = [&](Vec2 point) {
            return mix(left, right, point.x) - Vec2{0.0, rise * point.y};
        };
        for (std::size_t index = 1; index < kBillowOutline.size(); ++index) {
            const Vec2 from = placed(kBillowOutline.at(index - 1));
            const Vec2 to = placed(kBillowOutline.at(index));
            if (std::min(from.y, to.y) < layer.occlusion.lowest(from.x, to.x)) {
                visit(from, to);
            }
        }
        left = right;
    }
}

}  // namespace

void paintBillows(Canvas& canvas, const PlacedLayer& layer) {
    const BackdropLayer& look = *layer.look;
    layer.scatter(canvas, [&](double x, CellRandom& /*random*/) { return Vec2{x, layer.y}; });

    const auto shaded = [&](Vec2 at) {
        const double depth = (at.y - layer.y + look.height.value) / kBillowHazeDepth;
        return Corner{at, mix(look.colour, look.haze, std::clamp(depth, 0.0, 1.0))};
    };
    // Neighbours share their corners, so that the shading has no seams.
    const auto beneath = [&, reach = look.spacing.value / 4.0](Vec2 top) {
        return Vec2{top.x, std::max(top.y, layer.occlusion.lowest(top.x - reach, top.x + reach))};
    };
    forEachBillowPiece(layer, [&](Vec2 from, Vec2 to) {
        canvas.quad(shaded(from), shaded(to), shaded(beneath(to)), shaded(beneath(from)));
        // The rim fades both ways, which also hides the hard edge beneath it.
        for (const Vec2 fade : {Vec2{0.0, -1.6 * canvas.pixel()}, Vec2{0.0, kBillowRim}}) {
            canvas.quad({from, look.light}, {to, look.light}, {to + fade, {}}, {from + fade, {}});
        }
    });
}

}  // namespace qd::render
