#pragma once

#include "screens/prism/table.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::prism {

/// The board, the beam, the tray, and the words of the sockets and mirrors.
void describeTable(ui::Page& page, const Table& table, Seconds time, bool reducedMotion);

/// A word that can be typed, in the middle of the node.
ui::Node orderWord(const Table& table, const puzzle::Order& order, double size);

}  // namespace qd::screens::prism
