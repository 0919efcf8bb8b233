#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "core/units.hpp"
#include "typing/block_list.hpp"
#include "typing/keyboard/layout.hpp"
#include "typing/lessons/stock.hpp"

namespace qd::typing {

enum class Blend : std::uint8_t {
    /// Drills, then words, and a phrase at the end: for keys that have just been shown.
    FromDrills,
    /// Words, and then phrases.
    ToPhrases,
    /// The shortest words, for someone who is stuck.
    Gentle,
    /// Every key in focus in turn, with as many numbers as that takes.
    Test,
};

/// What a lesson's text is to be made of.
struct Exercise {
    /// Nothing else comes up.
    Text keys;
    /// Nearly every entry has one of these. If there are none, any word will do.
    Text focus;
    /// The learner's own weak keys, the weakest first. Every third entry has one.
    Text hard;
    Chars length;
    Blend blend{};
};

/// One word an entry. From 12 letters on, at most one in five is a drill or a number.
std::vector<Text> textOf(const Exercise& exercise, const KeyboardLayout& layout,
                         const WordStock& stock, const BlockList& blocked, Seed seed);

}  // namespace qd::typing
