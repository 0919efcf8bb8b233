#pragma once

#include <cstdint>

#include "run/course/planner.hpp"
#include "world/actions/run_action.hpp"

namespace qd::run {

/// Where a hazard's word stands.
enum class Cue : std::uint8_t {
    /// No deadline: a plain word, a hazard that is gone, or a move that has been made.
    None,
    Waiting,
    Armed,
};

/// A word and the track that it owns.
struct Stretch {
    PlannedWord plan;
    /// The end of its last letter, in the text and on the track. For a hazard these are its
    /// deadline and its take-off point.
    Chars end;
    Px takeOff;
    /// Where the last action before it is over: the hero can be knocked back this far.
    Px clearFrom;
    world::Move move{&world::kRun};
    Cue cue = Cue::None;
    /// When it was armed, in the world's time.
    Seconds armedAt{};
    /// The damage of the shots fired so far for its enemy, landed or not.
    Hits promised;
    bool typed = false;
    bool crashed = false;
    /// A card has put off its crash.
    bool reprieved = false;
    bool forkTaken = false;
    /// He waits at its take-off point until it is typed, although it has no deadline.
    bool bars = false;
    std::optional<Grade> grade;

    /// Where its emerald floats, if it has one.
    world::Spot emeraldSpot() const { return {takeOff, 130_px}; }
    /// The move starts as soon as the hero can get to the take-off point.
    void arm(const world::Move& armed, Seconds now) {
        cue = Cue::Armed;
        armedAt = now;
        move = armed;
    }
};

}  // namespace qd::run
