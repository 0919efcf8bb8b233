#include "world/world.hpp"

#include <algorithm>

namespace qd::world {
namespace {

constexpr Px kLongestStep = 16_px;
constexpr Px kPickupRadius = 22_px;
constexpr Px kKeptBehind = 1400_px;
constexpr Speed kMagnetSpeed{1300.0};
constexpr Speed kClimbSpeed{1500.0};
/// A boss's obstacle leaves it at its station, and has landed when the hero is this near.
constexpr Px kLandedAt = 330_px;

}  // namespace

void World::beginMove(const Move& move, Events& events) {
    player.begin(move);
    events.emplace_back(ActionBegan{move.action->kind, heroPlace()});
}

void World::fire(Shot shot, Events& events) {
    shot.spot = shot.lastSpot = player.shoulder();
    events.emplace_back(ShotFired{shot.spec->kind, placeOf(shot.spot)});
    battle.fire(std::move(shot));
}

void World::moveHero(Px way, Contacts& contacts, Events& events) {
    do {
        const Px step = std::clamp(way, -kLongestStep, kLongestStep);
        way -= step;
        const bool airborne = player.body().move.apex > 0_px;
        const bool stunned = player.action().stuns;
        if (player.advance(step, track) && airborne) {
            events.emplace_back(Landed{heroPlace()});
        }
        if (!stunned) {
            collide(contacts, events);
        } else if (!player.action().stuns) {
            return;
        }
    } while (way != 0_px && !contacts.crash);
}

void World::step(Px magnet, Events& events) {
    const Px hero = player.distance();
    const Px deck = heroRoute() == Route::High ? fork->liftAt(hero) : 0_px;
    const Px climb = std::max(kClimbSpeed, player.body().speed) * kTick;
    lift = std::clamp(deck, lift - climb, lift + climb);

    const Spot chest = player.shoulder();
    for (Pickup& pickup : pickups) {
        pickup.lastSpot = pickup.spot;
        if (magnet > 0_px && pickup.route == heroRoute() &&
            touches(Circle{chest, magnet}, Circle{pickup.spot})) {
            const Px pull = (kMagnetSpeed + player.body().speed) * kTick;
            pickup.spot =
                between(pickup.spot, chest, pull / std::max(pull, gapBetween(chest, pickup.spot)));
        }
    }
    for (Obstacle& obstacle : obstacles) {
        const double fallen = (Boss::kStation.distance - (obstacle.distance - hero)) /
                              (Boss::kStation.distance - kLandedAt);
        // Once it has left the boss it falls by itself, however slowly he comes.
        const double falling =
            obstacle.landed > 0.0 ? obstacle.landed + kTick / Seconds{0.35} : 0.0;
        obstacle.landed = std::clamp(std::max(fallen, falling), 0.0, 1.0);
    }
    battle.step(player, track, events);
    dropBehind();
}

Route World::heroRoute() const {
    const bool onDeck =
        fork && fork->taken && player.distance() > fork->from && player.distance() < fork->to;
    return onDeck ? Route::High : Route::Low;
}

Vec2 World::placeOf(Spot spot, Route route) const {
    const Px deck = route == Route::High && fork ? fork->liftAt(spot.distance) : 0_px;
    return track.placeOf({spot.distance, spot.height + deck});
}

Vec2 World::heroPlace() const {
    return track.placeOf({player.distance(), player.body().spot.height + lift});
}

void World::collide(Contacts& contacts, Events& events) {
    const Route route = heroRoute();
    const Box hero = player.hitbox();
    if (const auto strike = player.strike()) {
        demolish(
            [&](const Obstacle& obstacle) {
                return obstacle.route == route && touches(obstacle.hitbox(), *strike);
            },
            events);
        battle.strike(*strike);
    }
    for (const Obstacle& obstacle : obstacles) {
        if (obstacle.route == route && touches(hero, obstacle.hitbox())) {
            contacts.crash = obstacle.word;
        }
    }
    for (const Enemy& enemy : battle.enemies()) {
        if (const auto danger = enemy.danger(); danger && touches(hero, *danger)) {
            contacts.crash = enemy.word;
        }
    }
    std::erase_if(pickups, [&](const Pickup& pickup) {
        const bool taken = pickup.spot.distance - kPickupRadius < hero.front &&
                           pickup.route == route &&
                           touches(hero, Circle{pickup.spot, kPickupRadius});
        if (taken) {
            contacts.pickups.push_back(pickup);
        }
        return taken;
    });
    for (Landmark& landmark : landmarks) {
        const bool passes =
            landmark.distance <= player.distance() && !std::exchange(landmark.passed, true);
        if (passes && landmark.kind == LandmarkKind::Checkpoint) {
            contacts.checkpoints.push_back(landmark.distance);
        }
    }
}

void World::dropBehind() {
    // A few tiles at a time, since the vector closes up each time.
    constexpr Px kSlack = 500_px;
    if (track.tiles().front().distance > player.distance() - kKeptBehind - kSlack) {
        return;
    }
    track.dropLeftOf(heroPlace().x - kKeptBehind.value);
    const Px first = track.tiles().front().distance;
    std::erase_if(obstacles, [&](const Obstacle& thing) { return thing.distance < first; });
    std::erase_if(pickups, [&](const Pickup& thing) { return thing.spot.distance < first; });
    std::erase_if(landmarks, [&](const Landmark& thing) { return thing.distance < first; });
    if (fork && fork->to < first) {
        fork.reset();
    }
}

}  // namespace qd::world
