#pragma once

#include "ui/layout/node.hpp"

namespace qd::screens::prism {

/// The crystal cavern behind the Prism screens. It fills a window of any shape.
void describeCavern(Widgets& widgets, Vec2 windowSize, Seconds time);

/// The column at the left of the Prism screens: `above`, Quill on his ledge, and `onLedge`.
ui::Node sideColumn(ui::Node above, bool cheers, ui::Node onLedge);

}  // namespace qd::screens::prism
