#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// A shoulder charge through a crate, a tank or an item box.
class SmashAction final : public PlayerAction {
public:
    Pose pose(const Body& /*body*/) const override { return Pose::Smash; }
    bool strikes() const override { return true; }
};

}  // namespace qd::world
