#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Through the gate as a ball, and then all the way round on his feet.
class LoopAction final : public PlayerAction {
public:
    Pose pose(const Body& body) const override {
        return body.spot.distance < body.move.peak ? Pose::Ball : Pose::Sprint;
    }

    Speed govern(const Body& /*body*/, Speed wanted) const override {
        return std::clamp(wanted, kSlowest, kFastest);
    }
    bool strikes() const override { return true; }

private:
    // Fast enough to be believed upside down, and slow enough to be watched.
    static constexpr Speed kSlowest{950.0};
    static constexpr Speed kFastest{1200.0};
};

}  // namespace qd::world
