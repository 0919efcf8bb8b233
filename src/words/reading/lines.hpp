#pragma once

#include <string_view>

#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Reads a list as people write one: by line, comma or space, numbered, bulleted, counted, titled.
void readWordLines(std::string_view text, ListBuilder& builder);

}  // namespace qd::words
