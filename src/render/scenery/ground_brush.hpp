#pragma once

#include "render/drawing/canvas.hpp"
#include "render/scenery/ground_plan.hpp"
#include "scene/zone_look.hpp"

namespace qd::render {

/// All that is needed to paint one zone's ground in one frame. Places are in the world.
struct GroundBrush {
    Canvas& canvas;
    const Atlas& atlas;
    const ZoneLook& look;
    const GroundPlan& plan;
    Rect view;
    /// 0 to 1: how far patterns have faded, so that they do not strobe at speed.
    double blur{};
    /// The angle at which a thing looks upright.
    Radians upright;

    const Sprite& sprite(std::string_view name) const { return atlas.sprite(name); }
};

}  // namespace qd::render
