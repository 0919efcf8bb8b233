#pragma once

#include <filesystem>
#include <string>

namespace qd::history {

/// Text as a cell that a spreadsheet will neither split nor run as a formula.
std::string csvCell(std::string text);

/// Every profile's runs, oldest first, under a header. Throws `BadInput` if they cannot be read.
std::string historyAsCsv(const std::filesystem::path& folder);

}  // namespace qd::history
