#pragma once

#include <optional>
#include <vector>

#include "core/text/unicode.hpp"
#include "core/units.hpp"

namespace qd::typing {

class Matcher;

/// How one word of the text went.
struct TypedWord {
    Text text;
    /// Every key that fell in it, or under free errors what was left in its place if that is wrong.
    Text typed;
    /// With the space after it. None for a word of one key at the start of the clock.
    std::optional<Wpm> speed;
    bool slipped = false;
    /// The slip was never put right, so the word earned nothing.
    bool wrong = false;
};

/// The words that have had a key, in order.
std::vector<TypedWord> transcriptOf(const Matcher& matcher);

}  // namespace qd::typing
