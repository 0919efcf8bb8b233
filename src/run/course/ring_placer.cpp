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

void addRings(world::World& world, const world::Move& move, RingLayer::Span span, int count,
              world::Route route) {
    for (int ring = 0; ring < count; ++ring) {
        const Px distance = mix(span.from, span.to, static_cast<double>(ring) / (count - 1));
        world.pickups.push_back(
            {.spot = {distance, move.heightAt(distance) + kRingHeight}, .route = route});
    }
}

}  // namespace

void RingLayer::scatter(world::World& world, Span open, Px frontier, Speed cruise, bool inFork) {
    // The high route's reward is an unbroken line of them.
    if (inFork && frontier > std::max(nextHigh_, open.from) && frontier + kRowMargin < open.to) {
        world.pickups.push_back({.spot = {frontier, kRingHeight}, .route = world::Route::High});
        nextHigh_ = frontier + kRingSpacing;
    }
    if (frontier < std::max(next_, open.from + kRowMargin)) {
        return;
    }
    const int room = 1 + static_cast<int>((open.to - kRowMargin - frontier) / kRingSpacing);
    if (room >= 3) {
        const int count = std::min(room, 3 + static_cast<int>(random_.below(3)));
        end_ = frontier + kRingSpacing * (count - 1);
        addRings(world, world::Move{}, {frontier, end_}, count, world::Route::Low);
        next_ = end_ + std::min(cruise * kRowGap, kLongestRowGap) * random_.between(0.7, 1.3) *
                           (inFork ? kLowRouteGaps : 1.0);
    }
}

void RingLayer::adorn(world::World& world, const world::Move& move, bool inFork) {
    const auto along = [&](double share) { return mix(move.from, move.to, share); };
    if (move.kind == ActionKind::Loop) {
        addRings(world, move, {mix(move.peak, move.to, 0.24), mix(move.peak, move.to, 0.7)}, 6,
                 world::Route::Low);
    } else if (move.apex > 0_px) {
        const int plainArc = inFork ? 3 : 5;
        addRings(world, move, {along(0.2), along(0.8)},
                 move.kind == ActionKind::Spring ? 7 : plainArc, world::Route::Low);
        if (inFork) {
            addRings(world, move, {along(0.1), along(0.9)}, 7, world::Route::High);
        }
    }
}

}  // namespace qd::run
