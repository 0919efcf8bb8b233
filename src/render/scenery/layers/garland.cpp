#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/scenery/layers/placed_layer.hpp"

namespace qd::render {
namespace {

constexpr std::size_t kCordPieces = 12;
constexpr double kGarlandPoleWidth = 9.0;
/// Half the width of the widest thing that hangs from a cord or stands on a pole.
constexpr double kGarlandReach = 60.0;

/// `share` of the way from the pole at `left` to the next.
Vec2 onCord(const PlacedLayer& layer, double left, double share) {
    return {left + layer.look->spacing.value * share,
            layer.y + layer.look->height.value * 4.0 * share * (1.0 - share)};
}

void paintSwag(Canvas& canvas, const PlacedLayer& layer, double left) {
    std::array<Vec2, kCordPieces + 1> cord;
    for (std::size_t piece = 0; piece < cord.size(); ++piece) {
        cord.at(piece) = onCord(layer, left, static_cast<double>(piece) / kCordPieces);
    }
    strokePath(canvas, cord, 2.0, layer.look->accent.faded(layer.presence));

    const Scatter& row = layer.look->scatter;
    const auto gaps = static_cast<std::size_t>(layer.look->spacing / row.spacing);
    for (std::size_t index = 1; index < gaps && !row.sprites.empty(); ++index) {
        const auto along = static_cast<double>(index);
        const Vec2 hook = onCord(layer, left, along / static_cast<double>(gaps));
        if (std::abs(hook.x - layer.view.centre().x) < layer.view.width / 2.0 + kGarlandReach) {
            const Radians swing = degrees(5.0 * std::sin(layer.time.count() * 1.6 + along * 2.1));
            canvas.sprite(layer.atlas->sprite(row.sprites[index % row.sprites.size()]),
                          Transform::at(hook, row.scale, swing),
                          {.tint = palette::kWhite.faded(layer.presence)});
        }
    }
}

void paintGarlandPole(Canvas& canvas, const PlacedLayer& layer, double x) {
    const double half = kGarlandPoleWidth / 2.0;
    const double foot = std::max(layer.y, layer.occlusion.lowest(x - half, x + half));
    fillConvex(canvas,
               std::array{Vec2{x - half, layer.y}, Vec2{x + half, layer.y},
                          Vec2{x + half * 1.5, foot}, Vec2{x - half * 1.5, foot}},
               layer.look->colour.faded(layer.presence), layer.look->haze.faded(layer.presence));
    canvas.sprite(layer.atlas->sprite("garland-finial"), Vec2{x, layer.y}, 1.0,
                  {.tint = palette::kWhite.faded(layer.presence)});
}

}  // namespace

void paintGarland(Canvas& canvas, const PlacedLayer& layer) {
    const double span = layer.look->spacing.value;
    const Cell last = cellAt(layer.view.right() + layer.scroll.x + kGarlandReach, span);
    for (Cell cell = cellAt(layer.view.left + layer.scroll.x - kGarlandReach, span); cell <= last;
         ++cell) {
        const double left = startOf(cell, span) - layer.scroll.x;
        paintSwag(canvas, layer, left);
        paintGarlandPole(canvas, layer, left);
    }
}

}  // namespace qd::render
