#pragma once

#include <numbers>

#include "run/course/planner.hpp"
#include "run/course/terrain.hpp"

namespace qd::run {

/// The track under an enormous word: level ground, and three loops that fit the window together.
/// It ends at the word's take-off point.
struct TripleLoop {
    static constexpr int kLoops = 3;
    static constexpr Px kRadius = 150_px;
    static constexpr Px kRound = kRadius * (2.0 * std::numbers::pi);
    /// After each loop.
    static constexpr Px kGap = 270_px;
    static constexpr Px kLength = Terrain::kLevelling + (kRound + kGap) * kLoops;

    /// Where a loop begins, from zero.
    static constexpr Px entryOf(int loop, Px takeOff) {
        return takeOff - (kRound + kGap) * (kLoops - loop);
    }
};

inline bool hasTripleLoop(const PlannedWord& word) {
    return word.setPiece() == SetPiece::Loops && word.part->words == WordKind::Enormous &&
           word.part->line.section == Section::Calm;
}

}  // namespace qd::run
