#pragma once

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// The streaks that cross the sky in a rush. It leaves the canvas in the world's units.
void paintWind(PaintContext& context, const StageFrame& frame);

}  // namespace qd::render
