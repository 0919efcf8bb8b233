#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Hangs in the air while he turns golden, and then finishes the jump that he was in.
class TransformAction final : public PlayerAction {
public:
    constexpr TransformAction() : PlayerAction{{.kind = ActionKind::Transform}} {}

    Move from(Move jump) const {
        jump.action = this;
        return jump;
    }

    Pose pose(const Body& body) const override {
        return body.elapsed < kHangTime ? Pose::Transform : Pose::Fall;
    }

    Speed speed(const Body& body, Speed wanted, Speed needed) const override {
        return body.elapsed < kHangTime ? std::max(kDriftSpeed, needed)
                                        : PlayerAction::speed(body, wanted, needed);
    }

private:
    static constexpr Seconds kHangTime{0.8};
    static constexpr Speed kDriftSpeed{30.0};
};
inline constexpr TransformAction kTransform;

}  // namespace qd::world
