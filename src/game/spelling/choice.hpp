#pragma once

#include <optional>
#include <string>

namespace qd::game {

struct SpellingChoice {
    /// The name or number of the column that is shown as the question.
    std::optional<std::string> clue;
    /// The words that are due, in place of a list.
    bool review = false;
};

}  // namespace qd::game
