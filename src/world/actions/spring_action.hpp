#pragma once

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Thrown high by a spring, over the wall behind it.
class SpringAction final : public PlayerAction {
public:
    constexpr SpringAction()
        : PlayerAction{{.kind = ActionKind::Spring,
                        .badge = Badge::Spring,
                        .busyFor = 1.1s,
                        .slowest = {760.0},
                        .ground = Ground::Straight,
                        .launcher = LandmarkKind::Spring,
                        .soars = true}} {}

    Crossing cross(const Approach& approach) const override {
        const Px reach = std::clamp(approach.cruise * Seconds{0.9}, 800_px, 1100_px);
        return {approach.takeOff + kWallLead, arc(approach.takeOff, reach, kApex)};
    }

    RingRow rings(const Move& move, bool /*underFork*/) const override {
        return {move.along(0.2), move.along(0.8), 7};
    }

    Pose pose(const Body& body) const override {
        const Px fromPeak = body.spot.distance - body.move.peak;
        if (fromPeak < -kSomersault) {
            return Pose::Leap;
        }
        return fromPeak < kSomersault ? Pose::Ball : Pose::Fall;
    }

private:
    static constexpr Px kWallLead = 230_px;
    static constexpr Px kApex = 320_px;
    static constexpr Px kSomersault = 170_px;
};
inline constexpr SpringAction kSpring;

}  // namespace qd::world
