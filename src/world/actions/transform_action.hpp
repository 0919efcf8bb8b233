#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Hangs in the air while he turns golden, and then finishes the jump that he was in.
class TransformAction final : public PlayerAction {
public:
    Pose pose(const Body& body) const override {
        return body.elapsed < kHangTime ? Pose::Transform : Pose::Fall;
    }

    Speed govern(const Body& body, Speed wanted) const override {
        return body.elapsed < kHangTime ? kDriftSpeed : PlayerAction::govern(body, wanted);
    }

private:
    static constexpr Seconds kHangTime{0.8};
    static constexpr Speed kDriftSpeed{30.0};
};

}  // namespace qd::world
