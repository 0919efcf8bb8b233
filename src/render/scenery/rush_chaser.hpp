#pragma once

#include "render/scenery/ground_brush.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

/// What the brush's zone sends after the hero in a rush. It is painted before him, so never hides
/// him.
void paintRushChaser(const GroundBrush& brush, const ChaserView& chaser, const StageFrame& frame);

}  // namespace qd::render
