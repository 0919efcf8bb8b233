#pragma once

#include "typing/adaptation/skills.hpp"
#include "typing/keyboard/layout.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::charts {

/// A key cap whose legend is dark or light, to suit its face.
void describeLetterKey(Widgets& widgets, Rect area, TextView legend, Colour face);

/// The outline of a key that is not in use.
void describeIdleKey(Widgets& widgets, Rect area, char32_t legend);

/// A card with the keyboard, on which weak keys are warm and wear pips.
ui::Node heatMap(ui::Box box, const typing::KeyboardLayout& layout, const typing::Skills& skills);
/// A card with the slowest keys and pairs, their times and their slips.
ui::Node slowestKeys(ui::Box box, const typing::Skills& skills);

}  // namespace qd::screens::charts
