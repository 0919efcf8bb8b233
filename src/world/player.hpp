#pragma once

#include <optional>

#include "world/actions/run_action.hpp"

namespace qd::world {

/// Quill: a body, and the action that is moving it.
class Player {
public:
    explicit Player(Px distance) : body_{.spot = {.distance = distance}, .move = {&kRun}} {}

    void begin(const Move& move);
    /// Lets a slow leap finish at an ordinary speed.
    void hurryRise() { body_.move.slowRise = 0s; }
    void stumble() { body_.stumbling = true; }

    /// Starts a tick: see `PlayerAction::speed`.
    void setSpeed(Speed wanted, Speed needed);
    /// Moves along the track. Returns whether that ended an action.
    bool advance(Px step, const Track& track);

    const Body& body() const { return body_; }
    Px distance() const { return body_.spot.distance; }
    const PlayerAction& action() const { return *body_.move.action; }
    Pose pose() const { return action().pose(body_); }
    /// Nothing that he is doing has an end.
    bool isBetweenMoves() const { return body_.move.to == body_.move.from; }
    bool isRising() const { return action().soars && body_.isRising(); }
    Box hitbox() const { return action().hitbox(body_); }
    /// What he breaks, if his action strikes.
    std::optional<Circle> strike() const { return action().strike(body_); }
    /// Where his quills leave from.
    Spot shoulder() const { return hitbox().centre(); }

private:
    Body body_;
};

}  // namespace qd::world
