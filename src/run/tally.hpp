#pragma once

#include "core/events.hpp"
#include "core/units.hpp"

namespace qd::run {

/// What the player holds and has scored.
struct Tally {
    static constexpr int kStartingLives = 3;
    static constexpr int kWordsToATier = 5;
    static constexpr int kTopTier = 8;

    /// Whether lives can be lost, and so earned.
    bool livesCount = false;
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
    bool ringLifePaid = false;
    /// The pace is out of reach: from now on every crash costs a life, and none is gained.
    bool lastStand = false;

    /// Returns what it came to with the combo.
    Points award(Points points);
    void countWord(std::size_t letters, bool clean, Events& events);
    void countSlip();
    void takeRing(Vec2 place, bool boosted, Events& events);
    void winEmerald(Vec2 place, Events& events);
    void gainLife(Events& events);
};

}  // namespace qd::run
