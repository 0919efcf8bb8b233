#pragma once

#include "core/events.hpp"
#include "core/units.hpp"

namespace qd::run {

/// What the player holds and has scored.
struct Tally {
    static constexpr int kStartingLives = 3;
    static constexpr int kWordsToATier = 5;
    static constexpr int kTopTier = 8;

    Rings rings;
    int lives = kStartingLives;
    int emeralds{};
    Points score;
    int tier = 1;
    int towardsTier{};
    int streak{};
    int words{};
    int crashes{};
    /// Super form doubles the score.
    bool doubled = false;
    /// A hundred rings earn a life only once, so that runs end.
    bool hoardPaid = false;
    /// The pace is out of reach: from now on every crash costs a life, and none is gained.
    bool lastStand = false;

    /// Returns what it came to with the combo.
    Points award(Points points);
    void countWord(std::size_t letters, bool clean, Events& events);
    void countSlip();
    /// `livesCount` is whether a hoard of rings may earn one.
    void addRings(Rings gained, bool livesCount, Events& events);
    void gainLife(Events& events);
};

}  // namespace qd::run
