#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "core/adventure_kinds.hpp"
#include "core/units.hpp"
#include "typing/block_list.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::race {

inline constexpr std::size_t kMostGuests = 32;
inline constexpr std::size_t kMostRacers = kMostGuests + 1;
/// Stands for the speed of someone who has never finished a run.
inline constexpr Wpm kNewcomersSpeed = 25_wpm;

/// What everyone may know of a racer.
struct Racer {
    Text name;
    Runner runner{};
    std::optional<Wpm> usual;
    bool isGhost = false;

    Wpm speed() const { return std::clamp(usual.value_or(kNewcomersSpeed), 3_wpm, 500_wpm); }
};

/// A racer, with the settings of theirs that decide what a key does.
struct Entrant {
    Racer racer;
    Difficulty difficulty = Difficulty::Normal;
    std::optional<Wpm> pace;
    typing::TypingRules typing;
};

/// A name from another computer, as it may be shown: short, and of letters, digits and a few marks.
/// Empty if nothing is left, or if it is unfit for children.
Text screened(TextView name, const typing::BlockList& blocked);
/// With its runner's name in place of one that cannot be shown.
Racer screened(Racer racer, const typing::BlockList& blocked);

/// "Pip"
Text givenNameOf(Runner runner);
/// `name`, or else the first of "name 2", "name 3"… that is not taken.
Text distinctName(const Text& name, const std::vector<Text>& taken);

}  // namespace qd::race
