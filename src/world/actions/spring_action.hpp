#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Thrown high by a spring, over the wall behind it.
class SpringAction final : public PlayerAction {
public:
    Pose pose(const Body& body) const override {
        const Px fromPeak = body.spot.distance - body.move.peak;
        if (fromPeak < -kSomersault) {
            return Pose::Leap;
        }
        return fromPeak < kSomersault ? Pose::Ball : Pose::Fall;
    }

    Speed govern(const Body& /*body*/, Speed wanted) const override {
        return std::max(wanted, kFlightSpeed);
    }

private:
    static constexpr Px kSomersault = 170_px;
    static constexpr Speed kFlightSpeed{760.0};
};

}  // namespace qd::world
