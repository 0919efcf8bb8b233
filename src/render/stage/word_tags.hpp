#pragma once

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// The side words that a boss's bodies wear. They keep their size whatever the camera does.
void paintWordTags(PaintContext& context, const StageFrame& frame);

}  // namespace qd::render
