#pragma once

#include "render/paint_context.hpp"
#include "scene/widgets.hpp"

namespace qd::render {

void paintWidgets(PaintContext& context, const Widgets& widgets);

/// Whether they start with an opaque wash, so that nothing behind them need be painted.
bool coversWindow(const Widgets& widgets);

}  // namespace qd::render
