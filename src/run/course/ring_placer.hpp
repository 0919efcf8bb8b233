#pragma once

#include "core/random.hpp"
#include "world/world.hpp"

namespace qd::run {

/// Puts rings on the course: rows on open track, by distance, and arcs along moves.
class RingPlacer {
public:
    explicit RingPlacer(Seed seed) : random_{seed} {}

    void resumeAt(Px distance) { next_ = nextHigh_ = end_ = distance; }
    /// Adds the row that is due at `frontier`, if it fits between `from` and `to`.
    void scatter(world::World& world, Px from, Px to, Px frontier, Speed cruise, bool inFork);
    static void addAlong(world::World& world, const world::Move& move, bool inFork);
    /// Where the last row ends.
    Px end() const { return end_; }

private:
    Random random_;
    Px next_;
    Px nextHigh_;
    Px end_;
};

}  // namespace qd::run
