#pragma once

#include <cmath>

#include "world/actions/player_action.hpp"

namespace qd::world {

/// Over spikes and pits. As a slow leap, its rise lasts long enough to type the super phrase.
class JumpAction final : public PlayerAction {
public:
    constexpr JumpAction()
        : PlayerAction{
              {.kind = ActionKind::Jump,
               .lesson = message("Finish the marked word to jump, before the fuse reaches its end"),
               .soars = true,
               .canBeSuperLeap = true}} {}

    Crossing cross(const Approach& approach) const override {
        const Px reach = std::clamp(approach.cruise * Seconds{0.38}, 270_px, 440_px);
        const Move move = arc(approach.takeOff, reach + approach.length,
                              std::max(approach.top, 30_px) + kClearance);
        return {move.peak, move};
    }

    Pose pose(const Body& body) const override {
        if (isFloating(body)) {
            return Pose::Leap;
        }
        return body.isRising() ? Pose::Jump : Pose::Fall;
    }

    Speed speed(const Body& body, Speed wanted, Speed needed) const override {
        if (!isFloating(body)) {
            return PlayerAction::speed(body, wanted, needed);
        }
        // He springs through part of the rise at once, and drifts through the rest.
        const Px rise = body.move.peak - body.move.from;
        const Speed sprung =
            rise * kSprungShare * std::exp(-(body.elapsed / kSpringTime)) / kSpringTime;
        return std::max(sprung + rise * (1.0 - kSprungShare) / body.move.slowRise, needed);
    }

private:
    static bool isFloating(const Body& body) { return body.move.slowRise > 0s && body.isRising(); }

    static constexpr Px kClearance = 110_px;
    static constexpr double kSprungShare = 0.45;
    static constexpr Seconds kSpringTime{0.2};
};
inline constexpr JumpAction kJump;

}  // namespace qd::world
