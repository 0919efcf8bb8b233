#pragma once

#include "core/events.hpp"
#include "core/units.hpp"
#include "run/score_source.hpp"

namespace qd::run {

/// What the player holds and has scored.
struct Tally {
    static constexpr int kStartingLives = 3;
    static constexpr int kWordsToATier = 5;
    static constexpr int kTopTier = 8;
    static constexpr Rings kRingsForSuper{50};

    /// Whether lives can be lost, and so earned.
    bool livesCount = false;
    Rings rings;
    /// In the whole run, kept or not.
    Rings ringsTaken;
    int lives = kStartingLives;
    int emeralds{};
    Points score;
    ScoreParts scoreParts;
    /// From the pace, the difficulty and the time survived. The run keeps it up to date.
    double stakes = 1.0;
    /// From the cards that are held, and from those that the word being paid for has played.
    double cardFactor = 1.0;
    /// Checkpoints at which the rings were carried on, since the last crash.
    int carries{};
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

    double carryFactor() const { return 1.0 + 0.5 * carries; }
    /// Returns what it came to, with the combo and every factor.
    Points award(ScoreSource source, Points points);
    void countWord(std::size_t letters, bool clean, Events& events);
    void countSlip();
    /// The price of a choice that went wrong.
    void loseCombo() {
        tier = 1;
        towardsTier = 0;
    }
    /// Rings that were not picked up, such as a prize.
    void payRings(Rings paid, Vec2 place, Events& events);
    void takeRing(Vec2 place, bool boosted, Events& events);
    void winEmerald(Vec2 place, Events& events);
    void gainLife(Events& events);
};

}  // namespace qd::run
