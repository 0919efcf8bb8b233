#include "screens/stage/things.hpp"

#include <algorithm>
#include <cmath>

#include "screens/stage/motion.hpp"

namespace qd::screens::stage {
namespace {

constexpr Px kBadgeGap = 40_px;
constexpr Seconds kFlashTime{0.14};
constexpr double kForeshadow = 0.35;
/// Frames of `emerald`, one colour each.
constexpr std::string_view kEmeraldColours = "1234567";

double flashAfter(Seconds sinceHit) {
    return std::max(0.0, 1.0 - sinceHit / kFlashTime);
}

/// Describes one run's course. What is in flight stands still while the run waits.
class CourseDescriber {
public:
    CourseDescriber(const run::Run& run, Scene& scene)
        : run_{run}, world_{run.state().world}, scene_{scene} {}

    void addTiles() {
        for (const world::Tile& tile : world_.track.tiles()) {
            scene_.groundTiles.push_back(
                {tile.from, tile.to(), tile.distance, tile.surface, tile.zone});
        }
        if (!world_.fork) {
            return;
        }
        const world::Fork& fork = *world_.fork;
        const Px first = std::max(0_px, world_.track.tiles().front().distance - fork.from);
        const Px end = std::min(fork.to, world_.track.end());
        for (Px from = fork.from + run::Terrain::kTile * std::ceil(first / run::Terrain::kTile);
             from < end; from += run::Terrain::kTile) {
            scene_.groundTiles.push_back(
                {.from = world_.placeOf({from}, world::Route::High),
                 .to = world_.placeOf({std::min(end, from + run::Terrain::kTile)},
                                      world::Route::High),
                 .distance = from,
                 .surface = Surface::Deck,
                 .zone = world_.track.tileAt(from).zone,
                 .closed = !fork.taken && from < fork.from + world::Fork::kRamp});
        }
    }

    void addLandmark(const world::Landmark& landmark) {
        ThingView view{.place = still(world_.placeOf({landmark.distance}))};
        switch (landmark.kind) {
            case world::LandmarkKind::Checkpoint:
                view.name = landmark.passed ? "checkpoint-lit" : "checkpoint";
                break;
            case world::LandmarkKind::Signpost:
                view.name = "signpost";
                view.badge = run_.state().matcher.offers().isOpen(typing::Offer::Fork)
                                 ? std::optional{Badge::Fork}
                                 : std::nullopt;
                view.badgeHeight = 90_px + kBadgeGap;
                break;
            case world::LandmarkKind::Finish:
                view.name = "finish";
                break;
            case world::LandmarkKind::Spring: {
                const Px past = world_.player.distance() - landmark.distance;
                const bool thrown = world_.player.action().launcher == landmark.kind &&
                                    past >= 0_px && past < 260_px;
                view.name = "spring";
                const std::string_view sprung = past < 25_px ? "2"sv : "3"sv;
                view.variant = thrown ? sprung : "1"sv;
                view.angle = slopeAt(world_, landmark.distance);
                break;
            }
        }
        scene_.obstacles.push_back(view);
    }

    void addObstacle(const world::Obstacle& obstacle) {
        const world::ObstacleSpec& spec = *obstacle.spec;
        const Px base = std::min(spec.bottom, 0_px);
        // Of a fork's two, only the one on his route wears the badge.
        const bool inFork = world_.fork && obstacle.distance > world_.fork->from &&
                            obstacle.distance < world_.fork->to;
        const bool his = (obstacle.route == world::Route::High) == (inFork && world_.fork->taken);
        ThingView view{.name = spec.sprite.text,
                       .place = still(world_.placeOf({obstacle.distance, base}, obstacle.route)),
                       .angle = slopeAt(world_, obstacle.distance, obstacle.route),
                       // Until a boss has dropped it, its shadow shows where it will land.
                       .opacity = obstacle.landed < 1.0 ? kForeshadow : 1.0,
                       .badge = his ? badgeOf(run_, obstacle.word) : std::nullopt,
                       .badgeHeight = std::max(spec.top, 10_px) - base + kBadgeGap};
        if (obstacle.landed > 0.0 || world_.battle.boss()) {
            scene_.obstacles.push_back(view);
        }
        if (obstacle.landed > 0.0 && obstacle.landed < 1.0) {
            const double aloft = 1.0 - obstacle.landed * obstacle.landed;
            view.place = still(world_.placeOf(
                {obstacle.distance, base + (world::Boss::kStation.height - spec.top) * aloft},
                obstacle.route));
            view.opacity = std::min(1.0, obstacle.landed * 4.0);
            view.badge.reset();
            scene_.obstacles.push_back(view);
        }
    }

    void addPickups() {
        for (const world::Pickup& pickup : world_.pickups) {
            scene_.pickups.push_back(
                {.name = "ring", .place = moving(pickup.lastSpot, pickup.spot, pickup.route)});
        }
        const run::RunState& state = run_.state();
        if (const auto word = state.emeralds.word();
            word && state.course.words().has(*word) && state.course.isBuilt(*word)) {
            const auto colour = static_cast<std::size_t>(state.tally.emeralds % kAllEmeralds);
            scene_.pickups.push_back({.name = "emerald",
                                      .variant = kEmeraldColours.substr(colour, 1),
                                      .place = still(world_.placeOf(
                                          state.course[*word].emeraldSpot(), world_.heroRoute())),
                                      .scale = 1.25});
        }
    }

    void addEnemy(const world::Enemy& enemy) {
        if (!enemy.isSeen()) {
            return;
        }
        const world::EnemySpec& spec = *enemy.spec;
        const bool flies = spec.attack == world::Attack::Fly;
        scene_.fighters.push_back(
            {.name = spec.kind.text,
             .variant = enemy.hop() > 0.0 ? "leap"sv : nameOf(enemy.state),
             .place = moving(enemy.lastSpot, enemy.spot),
             .angle = world::withoutTurns(slopeAt(world_, enemy.spot.distance)) *
                      (spec.attack == world::Attack::Sting ? 0.5 : 1.0),
             .mirrored = enemy.state == EnemyState::Idle && enemy.facing == world::Facing::Ahead,
             .flash = flashAfter(enemy.sinceHit),
             .trailsSmoke = flies,
             .badge = badgeOf(run_, enemy.word),
             .badgeHeight = spec.radius + kBadgeGap,
             .health = enemy.health < spec.health ? std::optional{enemy.health / spec.health}
                                                  : std::nullopt});
        if (const auto bolt = enemy.bolt(enemy.attack)) {
            const Vec2 way = world_.placeOf(enemy.bolt(1.0)->centre) - world_.placeOf(enemy.post);
            scene_.fighters.push_back(
                {.name = "sting",
                 .place = moving(enemy.bolt(enemy.lastAttack)->centre, bolt->centre),
                 .angle = angleOf(way)});
        }
    }

    void addBoss(const world::Boss& boss) {
        for (const world::BossBody& body : boss.bodies()) {
            scene_.fighters.push_back(
                {.name = boss.spec().kind.text,
                 .variant = nameOf(boss.phase()),
                 .place = moving(body.lastSpot, body.spot),
                 .angle = world::withoutTurns(slopeAt(world_, body.spot.distance)) * 0.6,
                 .scale = body.scale,
                 .mirrored = boss.isFleeing(),
                 // Every letter hits, and a full flash would wash out its rule.
                 .flash = flashAfter(body.sinceHit) * 0.4,
                 .trailsSmoke = boss.phase() == BossPhase::Wrecked});
        }
    }

    void addShot(const world::Shot& shot) {
        scene_.fighters.push_back(
            {.name = shot.spec->kind.text,
             .place = moving(shot.lastSpot, shot.spot),
             .angle = slopeAt(world_, shot.spot.distance) - angleOf(shot.heading),
             .trailsSmoke = shot.spec->blast > 0_px});
    }

private:
    Motion<Vec2> moving(world::Spot last, world::Spot now,
                        world::Route route = world::Route::Low) const {
        const Vec2 place = world_.placeOf(now, route);
        return {run_.phase() == run::Phase::Waiting ? place : world_.placeOf(last, route), place};
    }

    const run::Run& run_;
    const world::World& world_;
    Scene& scene_;
};

}  // namespace

Radians slopeAt(const world::World& world, Px distance, world::Route route) {
    if (route == world::Route::Low) {
        return world.track.footingAt(distance).slope;
    }
    return angleOf(world.placeOf({distance + 8_px}, route) -
                   world.placeOf({distance - 8_px}, route));
}

std::optional<Badge> badgeOf(const run::Run& run, WordNumber word) {
    const run::RunState& state = run.state();
    if (!state.course.words().has(word) || state.course[word].typed) {
        return std::nullopt;
    }
    const run::Stretch& stretch = state.course[word];
    if (stretch.cue != run::Cue::Waiting) {
        // Once a boss has gone, the rest of its words are plain.
        const auto& boss = state.world.battle.boss();
        const bool atBoss = stretch.plan.boss != nullptr && stretch.plan.enemy == nullptr &&
                            (boss ? !boss->isFleeing() : !state.boss.hasMet());
        return atBoss ? std::optional{Badge::Boss} : std::nullopt;
    }
    const world::PlayerAction& action = stretch.plan.action();
    const run::SuperForm& super = run.superForm();
    return action.canBeSuperLeap && super.wouldLeap() && !super.isLeaping() ? Badge::Super
                                                                            : action.badge;
}

void describeCourse(const run::Run& run, Scene& scene) {
    const world::World& world = run.state().world;
    CourseDescriber describer{run, scene};
    describer.addTiles();
    describer.addPickups();
    for (const world::Landmark& landmark : world.landmarks) {
        describer.addLandmark(landmark);
    }
    for (const world::Obstacle& obstacle : world.obstacles) {
        describer.addObstacle(obstacle);
    }
    if (const auto& boss = world.battle.boss()) {
        describer.addBoss(*boss);
    }
    for (const world::Enemy& enemy : world.battle.enemies()) {
        describer.addEnemy(enemy);
    }
    for (const world::Shot& shot : world.battle.shots()) {
        describer.addShot(shot);
    }
}

}  // namespace qd::screens::stage
