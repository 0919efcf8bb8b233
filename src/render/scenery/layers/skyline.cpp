#include <algorithm>
#include <cmath>

#include "render/scenery/layers/placed_layer.hpp"

namespace qd::render {
namespace {

constexpr Vec2 kPaneSize{6.0, 9.0};
constexpr Vec2 kPanePitch{16.0, 23.0};
constexpr double kLitPanes = 0.27;
constexpr double kPaneFade = 110.0;
constexpr double kTowerEdge = 7.0;

/// Towers stand wall to wall, so that they hide all that is behind them.
Rect towerIn(const PlacedLayer& layer, Cell cell, CellRandom& random) {
    const double spacing = layer.look->spacing.value;
    const auto wallOf = [&](Cell tower) {
        return startOf(tower, spacing) - CellRandom{tower, ~layer.salt}.unit() * spacing * 0.4;
    };
    // Tall and low ones take turns.
    const double stature = cell % 2 == 0 ? random.between(0.7, 1.0) : random.between(0.42, 0.72);
    const double height = layer.look->height.value * stature;
    return {wallOf(cell) - layer.scroll.x, layer.y - height, wallOf(cell + 1) - wallOf(cell),
            height};
}

/// They fade into the haze below the layer's line.
void paintPanes(Canvas& canvas, const PlacedLayer& layer, const Rect& tower, double lowest,
                CellRandom& random) {
    lowest = std::min(lowest, layer.y + kPaneFade);
    const int across = static_cast<int>((tower.width - 2.0 * kTowerEdge) / kPanePitch.x);
    const int down = static_cast<int>((lowest - tower.top - 12.0) / kPanePitch.y);
    const Vec2 first{tower.centre().x - across * kPanePitch.x / 2.0 + 2.0, tower.top + 14.0};
    for (int floor = 0; floor <= down; ++floor) {
        const double y = first.y + floor * kPanePitch.y;
        const Colour lit =
            mix(layer.look->accent, layer.look->haze, (y - layer.y + kPaneFade) / kPaneFade / 2.0);
        for (int room = 0; room < across; ++room) {
            if (random.chance(kLitPanes)) {
                canvas.fill({first.x + room * kPanePitch.x, y, kPaneSize.x, kPaneSize.y}, lit);
            }
        }
    }
}

void paintTower(Canvas& canvas, const PlacedLayer& layer, const Rect& tower, CellRandom& random) {
    const BackdropLayer& look = *layer.look;
    const double lowest = layer.occlusion.lowest(tower.left, tower.right());
    const Vec2 loft{tower.width * random.between(0.3, 0.65), random.between(8.0, 24.0)};
    const double middle = tower.centre().x;
    canvas.fill({middle - loft.x / 2.0, tower.top - loft.y, loft.x, loft.y}, look.colour);
    if (random.chance(0.4)) {
        canvas.fill({middle - 1.5, tower.top - loft.y - 30.0, 3.0, 30.0}, look.colour);
    }
    if (lowest <= tower.top) {
        return;
    }
    const double height = std::min(lowest, layer.y) - tower.top;
    const auto wall = [&](double left, double width, Colour colour) {
        canvas.fill({left, tower.top, width, height + canvas.pixel()}, colour,
                    mix(colour, look.haze, height / tower.height));
    };
    wall(tower.left, tower.width + canvas.pixel(), look.colour);
    if (look.light != look.colour) {
        wall(tower.right() - kTowerEdge, kTowerEdge, look.light);
    }
    if (look.accent != look.colour) {
        paintPanes(canvas, layer, tower, lowest, random);
    }
}

}  // namespace

void paintSkyline(Canvas& canvas, const PlacedLayer& layer) {
    // Upright edges are not smoothed, so they move by whole pixels, all together.
    PlacedLayer snapped = layer;
    snapped.scroll.x = std::round(layer.scroll.x / canvas.pixel()) * canvas.pixel();
    snapped.y = std::round(layer.y / canvas.pixel()) * canvas.pixel();

    const double spacing = layer.look->spacing.value;
    snapped.scatter(canvas, [&](double x, CellRandom& /*random*/) {
        const Cell cell = cellAt(x + snapped.scroll.x, spacing);
        CellRandom random{cell, layer.salt};
        const Rect tower = towerIn(snapped, cell, random);
        return Vec2{tower.centre().x, tower.top};
    });
    fillVisible(canvas, layer.occlusion, snapped.y, layer.look->haze, layer.view.bottom(),
                layer.look->haze);
    const Cell last = cellAt(layer.view.right() + snapped.scroll.x, spacing) + 1;
    for (Cell cell = cellAt(layer.view.left + snapped.scroll.x, spacing); cell <= last; ++cell) {
        CellRandom random{cell, layer.salt};
        paintTower(canvas, snapped, towerIn(snapped, cell, random), random);
    }
}

double lowestRoof(const PlacedLayer& layer, double left, double right) {
    const double spacing = layer.look->spacing.value;
    double lowest = layer.y - layer.look->height.value;
    const Cell last = cellAt(right + layer.scroll.x, spacing) + 1;
    for (Cell cell = cellAt(left + layer.scroll.x, spacing) - 1; cell <= last; ++cell) {
        CellRandom random{cell, layer.salt};
        const Rect tower = towerIn(layer, cell, random);
        if (tower.right() > left && tower.left < right) {
            lowest = std::max(lowest, tower.top);
        }
    }
    return lowest;
}

}  // namespace qd::render
