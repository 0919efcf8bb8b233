#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/text/unicode.hpp"
#include "core/units.hpp"
#include "typing/key_log.hpp"
#include "typing/keyboard/layout.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

/// How well someone types one key, or the second key of a pair.
struct Skill {
    /// For one press. Zero until a clean press has been timed.
    Seconds time{};
    /// The share of tries that began with a slip.
    double missRate{};
    int tries{};
    /// The lowest cost so far, once there have been enough tries to judge.
    std::optional<Seconds> best;

    /// The time, with what slips lose added.
    Seconds cost() const;

    bool operator==(const Skill&) const = default;
};

/// By key (one character) and by pair (two).
using Skills = std::map<Text, Skill>;

/// One run's sample for each key and pair. Capitals are keys of their own only under strict case.
Skills samplesOf(std::span<const Keystroke> log, const KeyboardLayout& layout, CaseRule letterCase,
                 Casing casing = Casing::Usual);

/// Smooths a run's samples into what is known.
void learn(Skills& skills, const Skills& samples);

enum class Reach : std::uint8_t { Key = 1, Pair = 2 };

/// The weakness from which a key or pair is worth practising.
inline constexpr double kClearlyWeak = 1.2;

struct RankedSkill {
    Text keys;
    Skill skill;
    /// The cost as a multiple of the median key's, drawn towards 1 when there were few tries.
    double weakness{};
};

/// The keys or the pairs, weakest first.
std::vector<RankedSkill> weakestFirst(const Skills& skills, Reach reach);

/// The few keys, and then pairs, that are clearly weaker than the rest.
std::vector<RankedSkill> weakSpots(const Skills& skills);

}  // namespace qd::typing
