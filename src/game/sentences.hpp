#pragma once

#include <vector>

#include "game/services.hpp"

namespace qd::game {

/// Baron Blot's own sentences, for a built-in list that is English or has a translation.
std::vector<Text> sentencesFor(Services& services, const words::WordList& list);

}  // namespace qd::game
