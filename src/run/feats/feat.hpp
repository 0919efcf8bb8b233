#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd::run {

/// What a run counts, for an act's goal and for missions. None ever goes down.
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
    Words,
    /// Clean, and of seven letters or more.
    LongWords,
    /// The highest tier.
    Combo,
    /// The longest stretch without a crash.
    SafeSeconds,
    Jumps,
    Rolls,
    Smashes,
    Springs,
    Loops,
    /// Shot down. They count as robots too.
    Rockets,
    /// The most at one time.
    RingsHeld,
    RingsBanked,
    /// The most checkpoints in a row that the rings were carried past.
    Carries,
    Checkpoints,
    /// Run to their end.
    Zones,
    Emeralds,
    Supers,
    Boosts,
    Bombs,
    PowerUps,
    CardsTaken,
    /// Each time that a card had its effect.
    CardsPlayed,
    CleanDares,
    FastDares,
    FogDares,
    /// With no slip from start to end.
    CleanRushes,
    CleanBosses,
    /// Beaten sooner than anyone could who ignored its rule.
    QuickBosses,
};
constexpr auto namesOf(Feat /*tag*/) {
    return std::array{
        "rings"sv,     "perfects"sv,     "perfect-chain"sv, "streak"sv,      "close-calls"sv,
        "robots"sv,    "rushes"sv,       "pairs"sv,         "dares"sv,       "bosses"sv,
        "set-piece"sv, "words"sv,        "long-words"sv,    "combo"sv,       "safe-seconds"sv,
        "jumps"sv,     "rolls"sv,        "smashes"sv,       "springs"sv,     "loops"sv,
        "rockets"sv,   "rings-held"sv,   "rings-banked"sv,  "carries"sv,     "checkpoints"sv,
        "zones"sv,     "emeralds"sv,     "supers"sv,        "boosts"sv,      "bombs"sv,
        "powerups"sv,  "cards"sv,        "cards-played"sv,  "clean-dares"sv, "fast-dares"sv,
        "fog-dares"sv, "clean-rushes"sv, "clean-bosses"sv,  "quick-bosses"sv};
}

struct BossWin {
    KindName boss;
    /// With no slip from its arrival on.
    bool clean{};
    Seconds took{};
};

class Feats {
public:
    int& operator[](Feat feat) { return counts_.at(static_cast<std::size_t>(feat)); }
    int operator[](Feat feat) const { return counts_.at(static_cast<std::size_t>(feat)); }

    void add(BossWin win) { bossWins_.push_back(win); }
    const std::vector<BossWin>& bossWins() const { return bossWins_; }

private:
    std::array<int, namesOf(Feat{}).size()> counts_{};
    std::vector<BossWin> bossWins_;
};

}  // namespace qd::run
