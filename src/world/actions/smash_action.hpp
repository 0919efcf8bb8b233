#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// A shoulder charge through a crate or a boulder.
class SmashAction final : public PlayerAction {
public:
    constexpr SmashAction()
        : PlayerAction{{.kind = ActionKind::Smash,
                        .badge = Badge::Smash,
                        .lesson = message("Finish the marked word to smash through"),
                        .strikes = true}} {}

    Pose pose(const Body& /*body*/) const override { return Pose::Smash; }
};
inline constexpr SmashAction kSmash;

}  // namespace qd::world
