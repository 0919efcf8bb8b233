#include "world/actions/player_action.hpp"

namespace qd::world {
namespace {

/// From take-off to the near side of an obstacle that is met on the ground.
constexpr Px kGroundLead = 130_px;
constexpr Px kHalfWidth = 20_px;
constexpr Px kUprightHeight = 84_px;
constexpr Px kBallHeight = 52_px;
/// A short move may be slower than its kind, so that a row of them is not stop and go.
constexpr Seconds kLongestShortMove{0.72};
/// The strike reaches well past the hitbox, so a thing is broken before it can be touched.
constexpr Px kStrikeAhead = 26_px;
constexpr Px kStrikeRadius = 44_px;

}  // namespace

Crossing PlayerAction::cross(const Approach& approach) const {
    const Px middle = approach.takeOff + kGroundLead + approach.length / 2.0;
    return {middle,
            {this, approach.takeOff, middle, middle + approach.length / 2.0 + kFollowThrough}};
}

RingRow PlayerAction::rings(const Move& move, bool underFork) const {
    const int count = underFork ? 3 : 5;
    return {move.along(0.2), move.along(0.8), move.apex > 0_px ? count : 0};
}

Speed PlayerAction::speed(const Body& body, Speed wanted, Speed needed) const {
    const Speed least = std::min(slowest, (body.move.to - body.move.from) / kLongestShortMove);
    return std::max(std::clamp(wanted, least, fastest), needed);
}

Progress PlayerAction::step(Body& body, Px /*moved*/) const {
    body.spot.height = body.move.heightAt(body.spot.distance);
    return body.spot.distance >= body.move.to ? Progress::Finished : Progress::Running;
}

Box PlayerAction::hitbox(const Body& body) const {
    return {.back = body.spot.distance - kHalfWidth,
            .front = body.spot.distance + kHalfWidth,
            .bottom = body.spot.height,
            .top = body.spot.height + (pose(body) == Pose::Ball ? kBallHeight : kUprightHeight)};
}

std::optional<Circle> PlayerAction::strike(const Body& body) const {
    const Spot ahead{body.spot.distance + kStrikeAhead, body.spot.height + kBallHeight / 2.0};
    return strikes ? std::optional{Circle{ahead, kStrikeRadius}} : std::nullopt;
}

}  // namespace qd::world
