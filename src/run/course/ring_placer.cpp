#include "run/course/ring_placer.hpp"

#include <algorithm>

namespace qd::run {
namespace {

constexpr Px kRingSpacing = 58_px;
constexpr Px kRingHeight = 44_px;
constexpr Px kRowMargin = 70_px;
/// Rows are closer for a slow hero, who needs as many rings for super form as a fast one.
constexpr Seconds kRowGap{0.8};
constexpr Px kLongestRowGap = 700_px;
constexpr double kLowRouteGaps = 3.0;

void addRings(world::World& world, const world::Move& move, world::RingRow row,
              world::Route route) {
    for (int ring = 0; ring < row.count; ++ring) {
        const Px distance = mix(row.from, row.to, static_cast<double>(ring) / (row.count - 1));
        world.pickups.push_back(
            {.spot = {distance, move.heightAt(distance) + kRingHeight}, .route = route});
    }
}

}  // namespace

void RingPlacer::scatter(world::World& world, Px from, Px to, Px frontier, Speed cruise,
                         bool inFork) {
    // The high route's reward is an unbroken line of them.
    if (inFork && frontier > std::max(nextHigh_, from) && frontier + kRowMargin < to) {
        world.pickups.push_back({.spot = {frontier, kRingHeight}, .route = world::Route::High});
        nextHigh_ = frontier + kRingSpacing;
    }
    if (frontier < std::max(next_, from + kRowMargin)) {
        return;
    }
    const int room = 1 + static_cast<int>((to - kRowMargin - frontier) / kRingSpacing);
    if (room >= 3) {
        const int count = std::min(room, 3 + static_cast<int>(random_.below(3)));
        end_ = frontier + kRingSpacing * (count - 1);
        addRings(world, world::Move{}, {frontier, end_, count}, world::Route::Low);
        next_ = end_ + std::min(cruise * kRowGap, kLongestRowGap) * random_.between(0.7, 1.3) *
                           (inFork ? kLowRouteGaps : 1.0);
    }
}

void RingPlacer::addAlong(world::World& world, const world::Move& move, bool inFork) {
    addRings(world, move, move.action->rings(move, inFork), world::Route::Low);
    if (inFork && move.apex > 0_px) {
        addRings(world, move, {move.along(0.1), move.along(0.9), 7}, world::Route::High);
    }
}

}  // namespace qd::run
