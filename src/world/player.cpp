#include "world/player.hpp"

namespace qd::world {

void Player::begin(const Move& move) {
    body_.move = move;
    body_.elapsed = 0s;
    body_.stumbling = false;
}

void Player::setSpeed(Speed wanted, Speed needed) {
    body_.speed = action().speed(body_, wanted, needed);
    body_.elapsed += kTick;
}

bool Player::advance(Px step, const Track& track) {
    constexpr Radians kRollingSlope = degrees(38.0);
    body_.spot.distance += step;
    const Tile& tile = track.tileAt(distance());
    body_.onSteepSlope = withoutTurns(tile.firstSlope) > kRollingSlope;
    body_.overGap = tile.surface == Surface::Gap;
    if (action().step(body_, step) == Progress::Running) {
        return false;
    }
    begin({&kRun});
    return true;
}

}  // namespace qd::world
