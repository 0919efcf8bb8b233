#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Whether the file's name says that it is a table.
enum class TableHint : std::uint8_t { None, Spreadsheet };

/// Reads one column of CSV or TSV, given by name or number or else guessed. Returns false, having
/// read nothing, if the text is a plain list. Throws `BadInput` for a missing column or quote.
bool readWordTable(std::string_view text, TableHint hint, const std::optional<std::string>& column,
                   ListBuilder& builder);

}  // namespace qd::words
