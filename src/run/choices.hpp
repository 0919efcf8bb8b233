#pragma once

#include "run/combat/arsenal.hpp"
#include "run/course/course.hpp"
#include "run/tally.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::run {

/// Pairs and dares: their rules, their prizes and their price.
class Choices {
public:
    struct Parts {
        Course& course;
        world::World& world;
        Tally& tally;
        Arsenal& arsenal;
        Events& events;
    };

    explicit Choices(const Parts& parts) : run_{parts} {}

    /// The side word has opened the high road that leaves at the end of `fork`.
    void takeDare(WordNumber fork, WordNumber current, CharRate usual, Seconds clock);
    void onKey() { typed_ += Chars{1.0}; }
    void onSlip();
    void onCrash() { endDare(false); }
    /// Returns whether it has won a dare, which is then to be paid with `payDare`.
    bool onWord(const typing::WordTyped& word, CharRate usual, Seconds clock);
    void payDare(CharRate usual);
    void step(Seconds clock);

    /// From when it is taken.
    std::optional<Dare> dare() const { return dare_; }
    /// From the word after the fork's.
    bool isInForce(Dare dare) const { return dare_ == dare && inForce_; }
    /// In a `fast` dare, how far ahead of its speed the player is.
    Seconds lead(Seconds clock) const { return typed_ / target_ - (clock - began_); }

private:
    void bringIntoForce(Seconds clock);
    void endDare(bool won);
    void settlePair(const Pair& pair, const typing::WordTyped& word, CharRate usual);
    void bankRings();
    void pay(Prize prize, CharRate usual);

    Parts run_;
    std::optional<Dare> dare_;
    WordNumber fork_{};
    Prize prize_;
    bool inForce_ = false;
    CharRate target_{1.0};
    Seconds began_{};
    Chars typed_;
};

}  // namespace qd::run
