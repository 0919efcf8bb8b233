#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Reads a table's column of words, and keeps the others beside it. Returns false, having read
/// nothing, if the text has no columns, or if neither its ending nor its form plainly makes it a
/// table. Throws `BadInput` for a missing column or quotation mark.
bool readWordTable(std::string_view text, bool byEnding, const std::optional<std::string>& column,
                   ListBuilder& builder);

}  // namespace qd::words
