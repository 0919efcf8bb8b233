#include "world/player.hpp"

#include <algorithm>

namespace qd::world {
namespace {

constexpr Px kHalfWidth = 20_px;
constexpr Px kUprightHeight = 84_px;
constexpr Px kBallHeight = 52_px;
/// The strike reaches well past the hitbox, so a thing is broken before it can be touched.
constexpr Px kStrikeAhead = 26_px;
constexpr Px kStrikeRadius = 44_px;
constexpr Radians kRollingSlope = degrees(38.0);
/// How far he drops for each pixel that he runs out over a pit.
constexpr double kPitDrop = 1.1;

}  // namespace

Player::Player(Px distance)
    : body_{.spot = {.distance = distance}}, action_{makeAction(ActionKind::Run)} {}

void Player::begin(const Move& move) {
    body_.move = move;
    body_.elapsed = 0s;
    body_.stumbling = false;
    action_ = makeAction(move.kind);
}

void Player::transform() {
    Move rest = body_.move;
    rest.kind = ActionKind::Transform;
    begin(rest);
}

void Player::setSpeed(Speed wanted, Speed needed) {
    body_.speed = action_->govern(body_, wanted);
    if (action() != ActionKind::Hurt) {
        body_.speed = std::max(body_.speed, needed);
    } else if (needed > Speed{}) {
        body_.speed = std::min(body_.speed, -needed);
    }
    body_.elapsed += kTick;
}

bool Player::advance(Px step, const Track& track) {
    body_.spot.distance += step;
    const Tile& tile = track.tileAt(distance());
    body_.onSteepSlope = withoutTurns(tile.firstSlope) > kRollingSlope;
    if (action() == ActionKind::Run && tile.surface == Surface::Gap) {
        body_.spot.height -= step * kPitDrop;
    }
    if (action_->step(body_) == Progress::Running) {
        return false;
    }
    begin({.kind = ActionKind::Run});
    return true;
}

bool Player::isRising() const {
    return (action() == ActionKind::Jump || action() == ActionKind::Spring) && body_.isRising();
}

Box Player::hitbox() const {
    return {.back = distance() - kHalfWidth,
            .front = distance() + kHalfWidth,
            .bottom = body_.spot.height,
            .top = body_.spot.height + (pose() == Pose::Ball ? kBallHeight : kUprightHeight)};
}

std::optional<Circle> Player::strike() const {
    if (!action_->strikes()) {
        return std::nullopt;
    }
    return Circle{{distance() + kStrikeAhead, body_.spot.height + kBallHeight / 2.0},
                  kStrikeRadius};
}

}  // namespace qd::world
