#pragma once

#include "scene/widgets.hpp"

// The land that the bridge crosses. `seen` is the whole window, in page units.
namespace qd::screens::spelling {

/// The sky, the hills and the river. The nearer parts slide as the camera moves right by `pan`.
void drawValley(Widgets& widgets, Rect seen, double pan, Seconds time);

/// A cliff whose grass ends at `lip`. `inland` is -1 for the left bank and 1 for the right.
void drawBank(Widgets& widgets, Rect seen, Vec2 lip, double inland);

}  // namespace qd::screens::spelling
