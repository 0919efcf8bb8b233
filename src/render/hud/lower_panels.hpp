#pragma once

#include "render/hud/style.hpp"

namespace qd::render {

/// What lies under the ribbon: the pace bar, the hint, fuel and quills.
void paintLowerPanels(PaintContext& context, const HudView& hud, const LowerHud& layout);

}  // namespace qd::render
