#pragma once

#include "render/scenery/ground_brush.hpp"

namespace qd::render {

/// What of a stretch stands behind the earth: a tunnel, a loop, a deck, a bridge's legs.
void paintStructure(const GroundBrush& brush, const GroundStretch& stretch);

/// The hole of a gap, over the earth.
void paintPit(const GroundBrush& brush, const GroundStretch& stretch);

/// What the hero runs on, over the earth.
void paintSurface(const GroundBrush& brush, const GroundStretch& stretch);

}  // namespace qd::render
