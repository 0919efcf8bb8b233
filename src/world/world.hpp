#pragma once

#include <optional>
#include <vector>

#include "core/events.hpp"
#include "world/battle/battle.hpp"
#include "world/obstacle.hpp"
#include "world/player.hpp"
#include "world/track.hpp"

namespace qd::world {

struct Pickup {
    Spot spot;
    Spot lastSpot = spot;
    Route route = Route::Low;
};

/// A high route that leaves the track by one ramp and rejoins it by another.
struct Fork {
    static constexpr Px kHeight = 290_px;
    static constexpr Px kRamp = 620_px;

    Px from;
    /// Far ahead, until the course has got there.
    Px to;
    bool taken = false;

    Px liftAt(Px distance) const {
        return kHeight * smoothStep((distance - from) / kRamp) *
               smoothStep((to - distance) / kRamp);
    }
};

/// What the hero ran into on his way.
struct Contacts {
    std::optional<WordNumber> crash;
    std::vector<Pickup> pickups;
    std::vector<Px> checkpoints;
};

/// The course and all that is on it. It knows words only by their numbers.
struct World {
    Track track;
    Player player;
    std::vector<Obstacle> obstacles;
    std::vector<Pickup> pickups;
    std::vector<Landmark> landmarks;
    std::optional<Fork> fork;
    Battle battle;
    /// How far above the track the hero's route is. It trails the deck if he took it late, or fell
    /// from it.
    Px lift;
    /// How long it has moved for: no pause or wait is in it.
    Seconds time{};

    void beginMove(const Move& move, Events& events);
    /// From the hero's shoulder.
    void fire(Shot shot, Events& events);
    /// Moves the hero in steps shorter than any hitbox, so that nothing tunnels. Stops at a crash.
    void moveHero(Px way, Contacts& contacts, Events& events);
    /// Everything but the hero. Pickups within `magnet` of him fly to him.
    void step(Px magnet, Events& events);
    /// Breaks the obstacles that `doomed` picks.
    template <typename Pick>
    void demolish(Pick doomed, Events& events) {
        std::erase_if(obstacles, [&](const Obstacle& obstacle) {
            const bool breaks = doomed(obstacle);
            if (breaks && obstacle.landed > 0.0) {
                events.emplace_back(ObstacleBroken{
                    obstacle.spec->sprite, placeOf(obstacle.hitbox().centre(), obstacle.route)});
            }
            return breaks;
        });
    }

    Route heroRoute() const;
    Vec2 placeOf(Spot spot, Route route = Route::Low) const;
    Vec2 heroPlace() const;

private:
    void collide(Contacts& contacts, Events& events);
    void dropBehind();
};

}  // namespace qd::world
