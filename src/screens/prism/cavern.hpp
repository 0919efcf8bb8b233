#pragma once

#include "scene/widgets.hpp"

namespace qd::screens {

/// The crystal cavern behind the Prism screens. It fills a window of any shape.
void describeCavern(Widgets& widgets, Vec2 windowSize, Seconds time);

/// Quill, on a ledge at the bottom left of the page.
void describeOnlooker(Widgets& widgets, bool cheers);

}  // namespace qd::screens
