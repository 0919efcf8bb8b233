#pragma once

#include <cstdint>

#include "render/paint_context.hpp"
#include "render/stage_frame.hpp"

namespace qd::render {

enum class Depth : std::uint8_t { BehindHero, BeforeHero };

/// The props, obstacles, pickups and fighters at one depth. It paints in the world.
void paintThings(PaintContext& context, const StageFrame& frame, Depth depth);

/// Their badges and health, which stay upright and keep their size whatever the camera does.
void paintThingMarks(PaintContext& context, const StageFrame& frame);

}  // namespace qd::render
