#pragma once

#include "render/paint_context.hpp"
#include "scene/race_view.hpp"

namespace qd::render {

/// The position, the track and the call. `right` is where the read-outs of speed begin.
void paintRace(PaintContext& context, const RaceView& race, double right);
void paintRaceGaps(PaintContext& context, const RaceView& race, const Rect& area);

}  // namespace qd::render
