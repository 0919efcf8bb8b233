#pragma once

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// Draws the values that collision used: the tile's right triangle, the contact and the hitboxes.
void paintCollisionOverlay(PaintContext& context, const StageFrame& frame,
                           const CollisionView& collision);

}  // namespace qd::render
