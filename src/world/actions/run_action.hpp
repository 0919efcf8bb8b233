#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// What he does between moves. On a steep slope he curls up and rolls.
class RunAction final : public PlayerAction {
public:
    constexpr RunAction() : PlayerAction{{.kind = ActionKind::Run, .slowest = {}}} {}

    Pose pose(const Body& body) const override {
        if (body.stumbling) {
            return Pose::Stumble;
        }
        if (body.speed < kStanding) {
            return Pose::Idle;
        }
        if (body.onSteepSlope) {
            return Pose::Ball;
        }
        if (body.speed < kWalking) {
            return Pose::Walk;
        }
        return body.speed < kRunning ? Pose::Run : Pose::Sprint;
    }

    Progress step(Body& body, Px moved) const override {
        body.spot.height -= body.overGap ? moved * kPitDrop : 0_px;
        return Progress::Running;
    }

private:
    // The top speed of each gait.
    static constexpr Speed kStanding{8.0};
    static constexpr Speed kWalking{110.0};
    static constexpr Speed kRunning{900.0};
    /// How far he drops for each pixel that he runs out over a pit.
    static constexpr double kPitDrop = 1.1;
};
inline constexpr RunAction kRun;

}  // namespace qd::world
