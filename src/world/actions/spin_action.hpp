#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// A hop into an enemy as a ball of quills, for when there are none left to fire.
class SpinAction final : public PlayerAction {
public:
    Pose pose(const Body& /*body*/) const override { return Pose::Ball; }
    bool strikes() const override { return true; }
};

}  // namespace qd::world
