#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// A hop into an enemy as a ball of quills, for when there are none left to fire.
class SpinAction final : public PlayerAction {
public:
    /// From take-off to the enemy.
    static constexpr Px kReach = 150_px;

    constexpr SpinAction()
        : PlayerAction{{.kind = ActionKind::Spin,
                        .badge = Badge::Shoot,
                        .lesson = message("Each letter of the marked word fires a quill"),
                        .strikes = true}} {}

    /// The hop that meets an enemy at this height.
    Move from(Px takeOff, Px height = 0_px) const {
        return {this, takeOff, takeOff + kReach, takeOff + kLength,
                std::clamp(height - 30_px, 45_px, 100_px)};
    }

    Pose pose(const Body& /*body*/) const override { return Pose::Ball; }

private:
    static constexpr Px kLength = 290_px;
};
inline constexpr SpinAction kSpin;

}  // namespace qd::world
