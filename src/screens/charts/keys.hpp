#pragma once

#include "typing/adaptation/skills.hpp"
#include "typing/keyboard/layout.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::charts {

/// A card with the keyboard, on which weak keys are warm and wear pips.
ui::Node heatMap(ui::Box box, const typing::KeyboardLayout& layout, const typing::Skills& skills);
/// A card with the weakest keys and pairs, and the times and slips that make them so.
ui::Node slowestKeys(ui::Box box, const typing::Skills& skills);

}  // namespace qd::screens::charts
