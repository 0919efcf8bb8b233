#pragma once

#include <vector>

#include "game/services.hpp"

namespace qd::game {

/// Baron Blot's own sentences, which are English: none unless `list` is a built-in English one.
std::vector<Text> sentencesFor(Services& services, const words::WordList& list);

}  // namespace qd::game
