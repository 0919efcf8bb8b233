#pragma once

#include "screens/prism/table.hpp"

namespace qd::screens {

/// The board, the beam, the tray and every word that can be typed.
void describePrismTable(Widgets& widgets, const PrismTable& table, Seconds time,
                        bool reducedMotion);
/// The column on the left: the level's name, the tries, and Quill with what he has to say.
void describePrismSide(Widgets& widgets, const PrismTable& table, TextView caption);

}  // namespace qd::screens
