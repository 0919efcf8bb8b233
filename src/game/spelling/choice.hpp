#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace qd::game {

/// The ways to work a list.
enum class SpellingWay : std::uint8_t { Learn, Practise, Test };

struct SpellingChoice {
    /// The name or number of the column that is shown as the question.
    std::optional<std::string> clue;
    /// The words that are due, in place of a list.
    bool review = false;
    SpellingWay way = SpellingWay::Test;
};

}  // namespace qd::game
