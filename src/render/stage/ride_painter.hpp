#pragma once

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// Both leave the canvas in the world's units.
void paintRide(PaintContext& context, const StageFrame& frame, RideLayer layer);
/// A rival who is out of the window is shown by her face at its edge.
void paintRivalMarker(PaintContext& context, const StageFrame& frame);

}  // namespace qd::render
