#include "world/obstacle.hpp"

#include <algorithm>
#include <numbers>

namespace qd::world {
namespace {

/// From take-off to the near side of an obstacle that is met on the ground.
constexpr Px kGroundLead = 130_px;
constexpr Px kFollowThrough = 70_px;
constexpr Px kJumpClearance = 110_px;
constexpr Px kSpringApex = 320_px;
constexpr Px kWallLead = 230_px;

}  // namespace

Crossing crossingOf(const ObstacleSpec& spec, Px takeOff, Speed cruise, Px loopRadius) {
    const Px middle = takeOff + kGroundLead + spec.length / 2.0;
    const Px beyond = middle + spec.length / 2.0 + kFollowThrough;
    const auto arc = [&](Px length, Px apex) {
        return Move{spec.clearedBy, takeOff, takeOff + length / 2.0, takeOff + length, apex};
    };
    switch (spec.clearedBy) {
        case ActionKind::Jump: {
            const Move jump = arc(std::clamp(cruise * Seconds{0.45}, 330_px, 540_px) + spec.length,
                                  std::max(spec.top, 30_px) + kJumpClearance);
            return {jump.peak, jump};
        }
        case ActionKind::Spring:
            return {takeOff + kWallLead,
                    arc(std::clamp(cruise * Seconds{0.9}, 800_px, 1100_px), kSpringApex)};
        case ActionKind::Loop: {
            // The loop itself starts at the move's peak, with the gate clear of its near side.
            const Px entry = beyond + loopRadius * 0.7;
            return {middle,
                    {spec.clearedBy, takeOff, entry,
                     entry + loopRadius * (2.0 * std::numbers::pi) + kFollowThrough}};
        }
        default:
            return {middle, {spec.clearedBy, takeOff, middle, beyond}};
    }
}

}  // namespace qd::world
