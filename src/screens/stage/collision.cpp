#include "screens/stage/collision.hpp"

#include "screens/stage/things.hpp"

namespace qd::screens::stage {
namespace {

BoxOutline outlineOf(const world::World& world, const world::Box& box, world::Route route) {
    return {world.placeOf(box.centre(), route),
            {(box.front - box.back).value, (box.top - box.bottom).value},
            slopeAt(world, box.centre().distance)};
}

}  // namespace

CollisionView describeCollision(const world::World& world) {
    const Px hero = world.player.distance();
    const world::Route route = world.heroRoute();
    const world::Tile& tile = world.track.tileAt(hero);
    CollisionView view{.tileFrom = tile.from,
                       .tileTo = tile.to(),
                       .contact = world.placeOf({hero}, route),
                       .normal = world.track.footingAt(hero).normal,
                       .hero = outlineOf(world, world.player.hitbox(), route)};
    if (route == world::Route::High) {
        view.tileFrom = world.placeOf({tile.distance}, route);
        view.tileTo = world.placeOf({tile.distance + tile.length}, route);
        view.normal = normalOf(direction(slopeAt(world, hero, route)));
    }
    const auto addCircle = [&](const world::Circle& circle, std::string_view note = {},
                               world::Route on = world::Route::Low) {
        view.circles.push_back({world.placeOf(circle.centre, on), circle.radius, note});
    };
    for (const world::Obstacle& obstacle : world.obstacles) {
        if (obstacle.landed > 0.0) {
            view.boxes.push_back(outlineOf(world, obstacle.hitbox(), obstacle.route));
        }
    }
    if (const auto strike = world.player.strike()) {
        addCircle(*strike, {}, route);
    }
    for (const world::Enemy& enemy : world.battle.enemies()) {
        if (enemy.isSeen()) {
            addCircle(enemy.hitbox(), nameOf(enemy.state));
        }
        if (const auto bolt = enemy.bolt(enemy.attack)) {
            addCircle(*bolt);
        }
    }
    if (const auto& boss = world.battle.boss()) {
        for (const world::BossBody& body : boss->bodies()) {
            addCircle(body.hitbox(), nameOf(boss->phase()));
        }
    }
    for (const world::Shot& shot : world.battle.shots()) {
        addCircle(shot.hitbox());
    }
    return view;
}

}  // namespace qd::screens::stage
