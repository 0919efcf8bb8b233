#pragma once

#include <cmath>

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Over spikes and pits. As a slow leap, its rise lasts long enough to type the super phrase.
class JumpAction final : public PlayerAction {
public:
    Pose pose(const Body& body) const override {
        if (isFloating(body)) {
            return Pose::Leap;
        }
        return body.isRising() ? Pose::Jump : Pose::Fall;
    }

    Speed govern(const Body& body, Speed wanted) const override {
        if (!isFloating(body)) {
            return PlayerAction::govern(body, wanted);
        }
        // He springs through part of the rise at once, and drifts through the rest.
        const Px rise = body.move.peak - body.move.from;
        return rise * kSprungShare * std::exp(-(body.elapsed / kSpringTime)) / kSpringTime +
               rise * (1.0 - kSprungShare) / body.move.slowRise;
    }

private:
    static bool isFloating(const Body& body) { return body.move.slowRise > 0s && body.isRising(); }

    static constexpr double kSprungShare = 0.45;
    static constexpr Seconds kSpringTime{0.2};
};

}  // namespace qd::world
