#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "history/spelling/book.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::game {

/// `sofa / couch` gives both. There is always one.
std::vector<Text> spellingsOf(TextView entry);
/// With single spaces, none at its ends, and plain quotes and dashes.
Text tidyAnswer(TextView typed);

bool isRightAnswer(const history::Question& question, TextView typed, typing::AccentRule accents);

/// One place in two spellings that are set one above the other. Either may have a gap there.
struct LetterPair {
    std::optional<char32_t> typed;
    std::optional<char32_t> wanted;
    bool differs{};
};

enum class Misspelling : std::uint8_t { Missing, Extra, Wrong, Swapped, Capital, Accent, Several };

struct Difference {
    /// Of the spellings that are accepted, the nearest.
    Text wanted;
    std::vector<LetterPair> letters;
    Misspelling kind = Misspelling::Several;
};

Difference differenceOf(const history::Question& question, TextView typed);

}  // namespace qd::game
