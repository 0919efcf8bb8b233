#pragma once

#include <memory>
#include <optional>

#include "world/actions/player_action.hpp"
#include "world/body.hpp"
#include "world/track.hpp"

namespace qd::world {

/// Quill: a body, and the action that is moving it.
class Player {
public:
    explicit Player(Px distance);

    void begin(const Move& move);
    /// Turns the rest of the current arc into the transformation.
    void transform();
    /// Lets a slow leap finish at an ordinary speed.
    void hurryRise() { body_.move.slowRise = 0s; }
    void stumble() { body_.stumbling = true; }

    /// Starts a tick. The action has its say on `wanted`, but not on `needed`.
    void setSpeed(Speed wanted, Speed needed);
    /// Moves along the track. Returns whether that ended an action.
    bool advance(Px step, const Track& track);

    const Body& body() const { return body_; }
    Px distance() const { return body_.spot.distance; }
    ActionKind action() const { return body_.move.kind; }
    Pose pose() const { return action_->pose(body_); }
    bool isRising() const;
    Box hitbox() const;
    /// What he breaks, if his action strikes.
    std::optional<Circle> strike() const;
    /// Where his quills leave from.
    Spot shoulder() const { return hitbox().centre(); }

private:
    Body body_;
    std::unique_ptr<PlayerAction> action_;
};

}  // namespace qd::world
