#pragma once

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// Most of it goes over the scenery and under the things, so that no hazard is hidden. Both leave
/// the canvas in the world's units.
void paintWeatherBehind(PaintContext& context, const StageFrame& frame);
void paintWeatherInFront(PaintContext& context, const StageFrame& frame);

}  // namespace qd::render
