#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/kinds.hpp"
#include "core/random.hpp"
#include "core/units.hpp"
#include "run/acts/act.hpp"
#include "run/course/zone_rules.hpp"
#include "run/mode_rules.hpp"
#include "typing/matching/typing_rules.hpp"
#include "typing/vocabulary.hpp"

namespace qd::run {

/// When each character of an earlier run's text was reached, on its clock.
using Ghost = std::vector<Millis>;

/// Everything that decides a run, apart from the keys.
struct RunSetup {
    ModeRules rules;
    Difficulty difficulty = Difficulty::Normal;
    Seed seed{};
    /// The starting pace. Otherwise it follows `recentSpeed`, or else the first few words.
    std::optional<Wpm> pace;
    std::optional<Wpm> recentSpeed;
    /// Holds the pace where it starts, and lays the course without regard to the player's speed.
    bool fixedPace = false;
    std::shared_ptr<const typing::Vocabulary> vocabulary;
    typing::TypingRules typing;
    /// The cycle, indexed by `ZoneId`.
    std::vector<ZoneRules> zones;
    ZoneId firstZone{};
    /// The length of a timed run.
    std::optional<Seconds> bell;
    /// For spelling: a word is hidden once begun.
    bool hideWords = false;
    Ghost ghost;
    /// The one to beat.
    std::optional<Points> bestScore;
    /// Held from the start: rows of `kCardSpecs`.
    std::vector<KindName> cards;
    /// Never offered.
    std::vector<KindName> lockedCards;
    Runner runner{};
    Trail trail{};
    /// What an adventure's planner follows.
    std::shared_ptr<const Act> act;
    /// An act's pace is eased, for a player who is stuck on it.
    bool gentler = false;
    /// The letters under each hand.
    Text leftHand;
    Text rightHand;
    /// So many are planned beyond the caret's.
    std::size_t wordsAhead = 10;
    /// Nobody sees the course, so what happens on it is not reported.
    bool quiet = false;

    bool knowsPace() const { return pace || recentSpeed; }
    bool hasDeadlines() const { return difficulty != Difficulty::Relaxed; }
    bool hasLives() const { return rules.lives && hasDeadlines(); }
    /// One of the act's shares of the player's speed, as it holds in this run.
    double actShare(double share) const { return share * (gentler ? 0.75 : 1.0); }
    bool adapts() const { return rules.adapts && !fixedPace; }
};

}  // namespace qd::run
