#pragma once

#include "render/hud/style.hpp"

namespace qd::render {

/// What surrounds the ribbon: the pace bar, the hint, fuel, quills and the side words on offer.
void paintLowerPanels(PaintContext& context, const HudView& hud, const LowerHud& layout);

}  // namespace qd::render
