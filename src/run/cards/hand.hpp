#pragma once

#include <vector>

#include "run/cards/table.hpp"
#include "run/combat/combat.hpp"
#include "run/rhythm.hpp"

namespace qd::run {

/// What cards ask about a finished word.
struct WordFacts {
    const typing::WordTyped& word;
    const PlannedWord& plan;
    WordRhythm rhythm;
    std::optional<Grade> grade;
    int chain{};
    Chars caret;
};

/// The cards that the player holds, and their effects.
class Hand {
public:
    struct Parts {
        world::World& world;
        Pace& pace;
        Tally& tally;
        Arsenal& arsenal;
        Combat& combat;
        Events& events;
    };

    Hand(const Parts& parts, const RunSetup& setup);

    void take(const CardSpec& card);
    void enterZone() { forgiven_.clear(); }
    void step();
    /// Plays the cards for a moment. What they multiply the score by lasts until `settle`.
    void play(Trigger trigger, const WordFacts* facts = nullptr);
    void settle();
    /// Whether a card undoes this slip or crash.
    bool forgives(Trigger trigger);

    const std::vector<const CardSpec*>& cards() const { return cards_; }
    bool has(Effect effect) const;
    /// The product of the amounts.
    double factorOf(Effect effect) const;
    /// In lower case, while a card pays for it.
    std::optional<char32_t> goldLetter() const;
    bool pullsRings() const { return pullLeft_ > 0s; }

private:
    bool holds(Condition condition, const WordFacts& facts) const;
    void apply(const CardRule& rule, const WordFacts* facts);

    Parts run_;
    std::vector<const CardSpec*> cards_;
    /// A trigger for each time that it has been forgiven in this zone.
    std::vector<Trigger> forgiven_;
    char32_t gold_;
    bool lastWasClean_ = true;
    Seconds pullLeft_{};
};

}  // namespace qd::run
