#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/kinds.hpp"

namespace qd::run {

/// What a run counts, for an act's goal and for missions.
enum class Feat : std::uint8_t {
    /// Taken, whether or not they were kept.
    Rings,
    Perfects,
    /// The longest chain of perfects.
    PerfectChain,
    /// The most clean words in a row.
    Streak,
    CloseCalls,
    Robots,
    RushesCleared,
    PairsWon,
    DaresWon,
    BossesBeaten,
    /// A set piece's own successes: a lantern lit, a rival beaten.
    SetPieces,
};
constexpr auto namesOf(Feat /*tag*/) {
    return std::array{"rings"sv,       "perfects"sv, "perfect-chain"sv, "streak"sv,
                      "close-calls"sv, "robots"sv,   "rushes"sv,        "pairs"sv,
                      "dares"sv,       "bosses"sv,   "set-piece"sv};
}

class Feats {
public:
    int& operator[](Feat feat) { return counts_.at(static_cast<std::size_t>(feat)); }
    int operator[](Feat feat) const { return counts_.at(static_cast<std::size_t>(feat)); }

private:
    std::array<int, namesOf(Feat{}).size()> counts_{};
};

}  // namespace qd::run
