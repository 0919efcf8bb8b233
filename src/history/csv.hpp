#pragma once

#include <string>

namespace qd::history {

/// Text as a cell that a spreadsheet will neither split nor run as a formula.
std::string csvCell(std::string text);

}  // namespace qd::history
