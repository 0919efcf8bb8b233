#pragma once

#include <optional>
#include <string_view>

#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Reads a line as an entry, unless the whole file plainly has another form or `split` names one.
void readPlainList(std::string_view text, std::optional<Split> split, ListBuilder& builder);

}  // namespace qd::words
