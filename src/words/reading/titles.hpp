#pragma once

#include <vector>

#include "words/reading/line.hpp"
#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Tux Typing's form: a title over words that are all in capitals.
bool headsCapitals(const WordLine& line, WordLines below);

/// Takes out of a plain list the titles at the top, and each heading that ends in a colon.
void dropTitles(std::vector<WordLine>& lines, bool asTheyStand, ListBuilder& builder);

}  // namespace qd::words
