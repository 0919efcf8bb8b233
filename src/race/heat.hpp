#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "race/entrant.hpp"
#include "run/run_setup.hpp"

namespace qd::race {

/// What a race takes at the usual speed, unless its words are counted.
inline constexpr Seconds kRaceTime = 45s;
inline constexpr Seconds kCountdown = 4s;
inline constexpr int kMostRaceWords = 1000;

/// One race's text and course.
struct Heat {
    Seed seed{};
    std::string zone;
    /// What the history keeps the run under.
    Text list;
    std::vector<Text> words;
    /// Its code, or empty.
    std::string language;
    Casing casing = Casing::Usual;
    /// The text has capitals that must be typed as such.
    bool strictCase = false;
    bool handicap = false;
    /// For its language, where legs are cut from it. It is not sent.
    std::shared_ptr<const typing::BlockList> blocked;
};

/// The part of a heat that one racer runs.
struct Leg {
    Heat heat;
    /// The right keys that it takes. Whole words may come to a little less.
    Chars goal;
};

/// Without each word that is unfit for children, alone or after those before it.
std::vector<Text> fitWords(const std::vector<Text>& words, const typing::BlockList& blocked);
/// With a space between each two.
Chars lengthOf(std::span<const Text> words);
/// The speed that a timed race's text is measured for: with the handicap the fastest racer's, and
/// without it the middle one's.
Wpm speedToWriteFor(std::span<const Racer> racers, bool handicap);
/// With the handicap, each racer has as much of the text as takes them all the same time at their
/// usual speeds.
Leg legOf(const Heat& heat, const Racer& racer, std::span<const Racer> racers);

/// The racer's own game and the host both make it, so that the same keys give the same run.
run::RunSetup setupFor(const Leg& leg, const Entrant& entrant, std::vector<run::ZoneRules> zones);

}  // namespace qd::race
