#pragma once

#include <map>
#include <optional>

#include "core/units.hpp"
#include "typing/keyboard/layout.hpp"

// The lessons of histories before version 3, whose keys stay unlocked.
namespace qd::typing {

/// Each key that had been typed, with its lowest cost if it had had enough tries.
using BestCosts = std::map<char32_t, std::optional<Seconds>>;

inline constexpr Wpm kReleasedTarget = 35_wpm;

/// Six letters, and then the next keys for as long as all before them had reached the target.
Text releasedKeys(const KeyboardLayout& layout, const BestCosts& bests, Wpm target);

}  // namespace qd::typing
