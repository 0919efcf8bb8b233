#pragma once

#include "render/scenery/ground_brush.hpp"

namespace qd::render {

/// Plants and lamps beside open ground. They go behind the earth, which hides their roots.
void paintRoadside(const GroundBrush& brush, const GroundStretch& stretch);

/// The zone's chaser, if it has one, behind a hero at `heroX`. It falls back as `presence` goes.
void paintChaser(const GroundBrush& brush, double heroX, double presence, Seconds time);

}  // namespace qd::render
