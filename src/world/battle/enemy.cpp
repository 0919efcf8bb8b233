#include "world/battle/enemy.hpp"

#include <algorithm>
#include <cmath>

namespace qd::world {
namespace {

constexpr Seconds kGlanceTime{0.7};
constexpr Seconds kTurnTime{0.25};
/// Sight is lost further out than it is gained, so that the state does not flicker.
constexpr Px kSightMargin = 80_px;
/// Where an attack is at its deadline: just short of the hero's hitbox at the take-off point.
constexpr Px kImpactGap = 34_px;
constexpr Px kChestHeight = 48_px;
constexpr Px kBoltRadius = 10_px;
constexpr Seconds kUnhurriedAttack{5.0};
constexpr Seconds kCrouchTime{0.25};
constexpr Seconds kHopTime{0.5};
constexpr double kHopHeight = 95.0;
/// In this last share of an attack the hops flatten into a lunge, which lands on the deadline.
constexpr double kLungeShare = 0.2;

/// Quick off the mark, so that the attack shows even to a typist with time in hand.
double easedOut(double share) {
    return 1.0 - (1.0 - share) * (1.0 - share);
}

}  // namespace

void Enemy::step(Spot hero) {
    lastSpot = spot;
    lastAttack = attack;
    const double lastHop = hop();
    age += kTick;
    inState += kTick;
    sinceHit += kTick;
    think(hero);
    if (fate == Fate::Striking) {
        attack = 1.0;
    } else if (fate == Fate::Fighting && state == EnemyState::Attacking) {
        // Whatever the deadline does, the attack spreads what is left of its way over the time
        // left.
        attack += (1.0 - attack) *
                  std::min(1.0, kTick / std::max(untilDeadline.value_or(kUnhurriedAttack), kTick));
    }
    perch = hop() < lastHop ? attack : std::min(perch, attack);
    spot = between(spot, wantedSpot(), fate == Fate::Striking ? 1.0 : kTick / Seconds{0.05});
}

void Enemy::takeHit(Hits damage, Spot from) {
    health = std::max(health - damage, fate == Fate::Beaten ? Hits{} : spec->health - promised);
    sinceHit = 0s;
    if (state == EnemyState::Idle) {
        facing = from.distance < spot.distance ? Facing::Back : Facing::Ahead;
        enter(EnemyState::Turning);
    }
}

Move Enemy::lure() {
    fate = Fate::Lured;
    return kSpin.from(takeOff, post.height);
}

void Enemy::recoil() {
    fate = Fate::Fighting;
    attack = lastAttack = 0.0;
    if (spec->attack == Attack::Fly) {
        spot = lastSpot = post;
        enter(EnemyState::Idle);
    }
}

double Enemy::hop() const {
    if (spec->attack != Attack::Hop || state != EnemyState::Attacking) {
        return 0.0;
    }
    const Seconds inTurn{std::fmod(inState.count(), (kCrouchTime + kHopTime).count())};
    return std::max(0.0, (inTurn - kCrouchTime) / kHopTime);
}

std::optional<Circle> Enemy::bolt(double share) const {
    if (spec->attack != Attack::Sting || !isHostile() || attack <= 0.0) {
        return std::nullopt;
    }
    return Circle{between(post, impact(), easedOut(share)), kBoltRadius};
}

std::optional<Circle> Enemy::danger() const {
    if (!isHostile() || !isSeen()) {
        return std::nullopt;
    }
    return spec->attack == Attack::Sting ? bolt(attack) : hitbox();
}

void Enemy::enter(EnemyState next) {
    state = next;
    inState = 0s;
}

void Enemy::think(Spot hero) {
    const Px away = spot.distance - hero.distance;
    switch (state) {
        case EnemyState::Idle:
            if (away > 0_px && away < sight) {
                facing = Facing::Back;
                enter(EnemyState::Attacking);
            } else if (inState > kGlanceTime) {
                facing = facing == Facing::Back ? Facing::Ahead : Facing::Back;
                inState = 0s;
            }
            break;
        case EnemyState::Turning:
            if (inState > kTurnTime) {
                enter(away < sight || spec->attack == Attack::Fly ? EnemyState::Attacking
                                                                  : EnemyState::Idle);
            }
            break;
        case EnemyState::Attacking:
            if (spec->attack != Attack::Fly &&
                (away > sight + kSightMargin || away < -kSightMargin)) {
                attack = 0.0;
                enter(EnemyState::Idle);
            }
            break;
    }
}

Spot Enemy::wantedSpot() const {
    if (fate == Fate::Lured && spec->attack != Attack::Launch) {
        return {takeOff + SpinAction::kReach, std::min(post.height, 120_px)};
    }
    switch (spec->attack) {
        case Attack::Charge:
            return between(post, impact(), easedOut(attack));
        case Attack::Hop:
            return hoppingSpot();
        case Attack::Fly:
            // It climbs a little on the way, like something thrown.
            return between(post, impact(), easedOut(attack)) +
                   Vec2{0.0, 220.0 * attack * (1.0 - attack)};
        case Attack::Sting: {
            const double patrol = state == EnemyState::Idle ? 70.0 : 8.0;
            return post + Vec2{patrol * std::sin(age / Seconds{0.45}),
                               10.0 * std::sin(age / Seconds{0.16})};
        }
        case Attack::Launch:
            break;
    }
    return post;
}

Spot Enemy::hoppingSpot() const {
    const double lunge = smoothStep(1.0 - (1.0 - attack) / kLungeShare);
    const double come = mix(perch, attack, std::max(hop(), lunge));
    return between(post, impact(), easedOut(come)) +
           Vec2{0.0, kHopHeight * 4.0 * hop() * (1.0 - hop()) * (1.0 - lunge)};
}

Spot Enemy::impact() const {
    const Px reach = spec->attack == Attack::Sting ? kBoltRadius : spec->radius;
    return {takeOff + kImpactGap + reach, std::min(post.height, kChestHeight)};
}

}  // namespace qd::world
