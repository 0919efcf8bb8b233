#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd::typing {

enum class Verdict : std::uint8_t {
    /// Right, and part of a wholly right word or the space after one. Only these make the wpm.
    Earned,
    /// Right, in a word that is not finished yet.
    Pending,
    /// Right, in a word with a forgiven slip.
    Unearned,
    /// Right, but it advanced no text: taken back, typed again, or in a side word that was left.
    Spare,
    Wrong,
    /// Wrong, but the text was carried on past it.
    Forgiven,
};
constexpr auto namesOf(Verdict /*tag*/) {
    return std::array{"earned"sv, "pending"sv, "unearned"sv, "spare"sv, "wrong"sv, "forgiven"sv};
}

constexpr bool isSlip(Verdict verdict) {
    return verdict == Verdict::Wrong || verdict == Verdict::Forgiven;
}
constexpr bool advancesText(Verdict verdict) {
    return verdict != Verdict::Wrong && verdict != Verdict::Spare;
}

struct Keystroke {
    /// On the run's clock, which starts at the first right key and stands still in pauses.
    Millis time{};
    char32_t typed{};
    /// The character that the text asked for.
    char32_t wanted{};
    Verdict verdict{};
    /// Part of a correction with Backspace, so it says nothing of the player's skill at this key.
    bool amends = false;

    bool operator==(const Keystroke&) const = default;
};

/// Every character key of a run, in order. Backspace and ignored spaces are not in it.
using KeyLog = std::vector<Keystroke>;

}  // namespace qd::typing
