#pragma once

#include <optional>

#include "render/scenery/ground_brush.hpp"

namespace qd::render {

/// A body of earth that follows the track, cut off upright at its ends.
struct Bank {
    double left{};
    double right{};
    /// Of its top, above the track.
    double height = 0.0;
    /// Of its underside. Without one it goes down for ever.
    std::optional<double> underside;
    /// 0 to 1: how dark it is at its top.
    double shade = 0.0;
};

void paintEarth(const GroundBrush& brush, const Bank& bank);

/// The earth's plain colour, when it has darkened by `shade`.
Colour earthColour(const EarthLook& earth, double shade);

/// A raw edge of the earth, which lies on its right hand. Each end is `shade` dark.
void paintEarthEdge(const GroundBrush& brush, Vec2 from, double fromShade, Vec2 to, double toShade);

enum class CliffSide : std::uint8_t { Left, Right };
/// The edge of the earth from the track down to the bottom of the view.
void paintCliff(const GroundBrush& brush, double x, CliffSide facing);

}  // namespace qd::render
