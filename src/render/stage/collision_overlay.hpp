#pragma once

#include "render/easel.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// Draws the values that collision used: the tile's right triangle, the contact and the hitboxes.
void paintCollisionOverlay(Easel& easel, const StageFrame& frame, const CollisionView& collision);

}  // namespace qd::render
