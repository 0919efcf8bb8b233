#pragma once

#include "render/paint_context.hpp"

namespace qd::render {

/// A zone's title card or a boss's rule. It comes and goes by the right, and so never crosses the
/// hero.
void paintBanner(PaintContext& context, const Banner& banner);
/// Returns its bottom.
double paintRushCounter(PaintContext& context, const RushView& rush, double top);

}  // namespace qd::render
