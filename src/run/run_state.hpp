#pragma once

#include "core/events.hpp"
#include "run/combat/arsenal.hpp"
#include "run/course/course.hpp"
#include "run/course/improvised_planner.hpp"
#include "run/hero/stride.hpp"
#include "run/mode_rules.hpp"
#include "run/pace.hpp"
#include "run/run_setup.hpp"
#include "run/tally.hpp"
#include "typing/matching/matcher.hpp"
#include "world/world.hpp"

namespace qd::run {

/// What the rules of a run share: the text, the course, the world and the player's holdings.
struct RunState {
    /// `events` must outlive it.
    RunState(RunSetup chosen, Events& sink);
    // Its parts point at its setup.
    RunState(const RunState&) = delete;
    RunState& operator=(const RunState&) = delete;

    /// Plans words until the ribbon and the course have enough, and builds what is coming in sight.
    void layAhead();
    /// The word's move starts as soon as the hero can get to its take-off point.
    void arm(WordNumber word, const world::Move& move);
    /// Takes a word's hazard off the course. The word stays, as a plain one.
    void callOff(WordNumber word);
    void gainRings(Rings gained, Vec2 place);
    void gainPowerUp(PowerUp kind, Vec2 place);

    Stretch& stretch(WordNumber word) { return course.words()[word]; }
    const Stretch& stretch(WordNumber word) const { return course.words()[word]; }
    /// Where a thing that belongs to this word floats, even before the word is built.
    Vec2 placeOver(WordNumber word, Px height) const;
    bool hasDeadlines() const { return setup.difficulty != Difficulty::Relaxed; }
    bool hasLives() const { return mode.lives && hasDeadlines(); }
    /// Whether the pace has risen so far past the player that only luck keeps the run going.
    bool isOutpaced(Seconds clock) const;
    bool adapts() const { return mode.adapts && !setup.fixedPace; }

    RunSetup setup;
    Events& events;
    ModeRules mode;
    Random random;
    typing::Matcher matcher;
    Pace pace;
    Stride stride;
    Planner planner;
    Course course;
    world::World world;
    Tally tally;
    /// A boss is beaten, so those of its words that have yet to be planned hold no attack.
    bool bossIsSpent = false;
    Arsenal arsenal;
    /// How long the world has moved for: no pause, wait or respawn is in it.
    Seconds runningTime{};
};

}  // namespace qd::run
