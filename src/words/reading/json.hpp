#pragma once

#include <string>

#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Reads a Monkeytype language (`{"name": ..., "words": [...]}`) or a bare array of strings. Throws
/// `BadInput` for anything else.
void readWordJson(const std::string& text, ListBuilder& builder);

}  // namespace qd::words
