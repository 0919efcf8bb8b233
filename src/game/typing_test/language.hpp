#pragma once

#include <span>

#include "core/unicode.hpp"

namespace qd::game {

/// What it takes to punctuate a language. Each set of words has a space before and after each.
struct Punctuation {
    /// They begin a clause, so a comma comes before them.
    TextView joiners;
    /// A sentence that begins with one is a question.
    TextView askers;
    /// They lean on the next word, so no mark follows them.
    TextView leaners;
    /// They have a capital wherever they stand.
    TextView capitalised;
    /// Spanish opens a question or an exclamation with its mark upside down.
    bool opensMarks = false;
    /// French has a space before a mark of two parts.
    bool spacesMarks = false;
    char32_t questionMark = U'?';
    char32_t decimalMark = U'.';
};

/// Whether one of those sets has the word, in any case.
bool isAmong(TextView word, TextView set);

/// Of the language whose small words the entries have most of. Without any, only the marks that all
/// languages share.
const Punctuation& punctuationFor(std::span<const Text> entries);

}  // namespace qd::game
