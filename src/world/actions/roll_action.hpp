#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// A ball is low enough to pass under an arch.
class RollAction final : public PlayerAction {
public:
    constexpr RollAction()
        : PlayerAction{{.kind = ActionKind::Roll,
                        .badge = Badge::Roll,
                        .lesson = message("Finish the marked word to roll under")}} {}

    Pose pose(const Body& /*body*/) const override { return Pose::Ball; }
};
inline constexpr RollAction kRoll;

}  // namespace qd::world
