#pragma once

#include <numbers>

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Through the gate as a ball, and then all the way round on his feet.
class LoopAction final : public PlayerAction {
public:
    constexpr LoopAction()
        : PlayerAction{{.kind = ActionKind::Loop,
                        .badge = Badge::Loop,
                        .busyFor = 1.5s,
                        // Fast enough to be believed upside down, and slow enough to watch.
                        .slowest = {950.0},
                        .fastest = {1200.0},
                        .ground = Ground::Looped,
                        .isShowpiece = true,
                        .strikes = true}} {}

    /// The loop itself starts at the move's peak, with the gate clear of its near side.
    Crossing cross(const Approach& approach) const override {
        auto [gate, move] = PlayerAction::cross(approach);
        move.peak = move.to + approach.loopRadius * 0.7;
        move.to = move.peak + approach.loopRadius * (2.0 * std::numbers::pi) + kFollowThrough;
        return {gate, move};
    }

    RingRow rings(const Move& move, bool /*underFork*/) const override {
        return {mix(move.peak, move.to, 0.24), mix(move.peak, move.to, 0.7), 6};
    }

    Pose pose(const Body& body) const override {
        return body.spot.distance < body.move.peak ? Pose::Ball : Pose::Sprint;
    }
};
inline constexpr LoopAction kLoop;

}  // namespace qd::world
