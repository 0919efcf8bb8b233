#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// A ball is low enough to pass under an arch.
class RollAction final : public PlayerAction {
public:
    Pose pose(const Body& /*body*/) const override { return Pose::Ball; }
};

}  // namespace qd::world
