#pragma once

#include <memory>

#include "core/random.hpp"

namespace qd::run {

class Planner;
struct RunSetup;

/// Makes an `ImprovisedPlanner`.
std::unique_ptr<Planner> improvise(const RunSetup& setup, Seed seed);
/// Makes an `ActPlanner`.
std::unique_ptr<Planner> followAct(const RunSetup& setup, Seed seed);
/// These make a `LessonPlanner`, with a rush or a boss in the middle of the text.
std::unique_ptr<Planner> rushLesson(const RunSetup& setup, Seed seed);
std::unique_ptr<Planner> bossLesson(const RunSetup& setup, Seed seed);

/// What a run has, beyond words and obstacles. Each mode's are in its row of
/// `game/modes/table.cpp`.
struct ModeRules {
    bool lives = false;
    bool emeralds = false;
    bool enemies = false;
    /// Rushes, pairs, dares, bosses and cards.
    bool extras = false;
    /// Checkpoints may offer a Prism stage.
    bool prism = false;
    /// The super phrase is written into the ribbon. Otherwise a slow leap makes time for it.
    bool writesSuper = false;
    bool paceRises = false;
    /// The course follows the player's speed. Otherwise it is the same for any keys.
    bool adapts = false;
    /// Nothing depends on who plays, not even on their starting pace.
    bool sameForEveryone = false;
    /// Words are not picked to suit their hazard or the player, so the text is a fair test.
    bool anyWordLength = false;
    /// One endless slope, where a hazard's word is the name of its move.
    bool classic = false;
    /// Nothing asks for a key that the vocabulary lacks: no card, story, code or puzzle.
    bool ownWordsOnly = false;
    /// Of what a boss usually has.
    double bossHealth = 1.0;
    /// Makes what decides the words and the course. `setup` outlives it.
    std::unique_ptr<Planner> (*planner)(const RunSetup& setup, Seed seed) = improvise;
};

}  // namespace qd::run
