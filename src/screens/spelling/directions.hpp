#pragma once

#include <optional>
#include <string>
#include <vector>

#include "words/list.hpp"

namespace qd::screens::spelling {

/// A way to ask a list: aloud, or by one column for another.
struct Direction {
    Text label;
    std::optional<std::string> column;
    std::optional<std::string> clue;
};

/// Aloud first, and then both ways for each column of meanings.
std::vector<Direction> directionsOf(const words::WordList& list);

}  // namespace qd::screens::spelling
