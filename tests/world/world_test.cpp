#include "world/world.hpp"

#include <gtest/gtest.h>

namespace qd::world {
namespace {

TEST(Collision, AFastShotHitsWhatLiesBetweenTwoTicks) {
    const Circle target{{500_px, 40_px}, 18_px};
    const Circle shot{{900_px, 40_px}, 8_px};
    EXPECT_FALSE(touches(shot, target));
    EXPECT_TRUE(sweeps({100_px, 40_px}, shot, target));
    EXPECT_FALSE(sweeps({100_px, 140_px}, shot, target));
}

TEST(Collision, TheHeroCannotTunnelThroughAnyObstacleAtAnySpeed) {
    for (const ObstacleSpec& spec : kObstacleSpecs) {
        World world{.track = {{}, 0_px, {}}, .player = Player{0_px}};
        world.track.add(1000_px - spec.length / 2.0, {}, Surface::Ground, {});
        world.track.add(spec.length, {}, spec.isSunken() ? Surface::Gap : Surface::Ground, {});
        world.track.add(5000_px, {}, Surface::Ground, {});
        world.obstacles.push_back({.spec = &spec, .word = WordNumber{7}, .distance = 1000_px});
        Contacts contacts;
        Events events;
        world.moveHero(5000_px, contacts, events);
        EXPECT_EQ(contacts.crash, WordNumber{7}) << spec.kind.text;
        EXPECT_TRUE(touches(world.player.hitbox(), world.obstacles.front().hitbox()));
    }
}

void watch(Enemy& enemy, Spot hero, Seconds time) {
    for (; time > 0s; time -= kTick) {
        enemy.step(hero);
    }
}

TEST(EnemyMind, LooksAboutTurnsToAHitAttacksOnSightAndLosesInterest) {
    for (const EnemySpec& spec : kEnemySpecs) {
        if (spec.attack == Attack::Fly) {
            continue;
        }
        SCOPED_TRACE(spec.kind.text);
        Enemy enemy{.spec = &spec,
                    .takeOff = 3000_px,
                    .post = {3000_px + spec.post.distance, spec.post.height}};
        const Spot far{0_px};
        watch(enemy, far, 800ms);
        EXPECT_EQ(enemy.facing, Facing::Back);
        watch(enemy, far, 700ms);
        EXPECT_EQ(enemy.facing, Facing::Ahead);
        EXPECT_EQ(enemy.state, EnemyState::Idle);

        enemy.takeHit(Hits{1}, far);
        EXPECT_EQ(enemy.state, EnemyState::Turning);
        EXPECT_EQ(enemy.facing, Facing::Back);
        watch(enemy, {2800_px}, 400ms);
        EXPECT_EQ(enemy.state, EnemyState::Attacking);
        watch(enemy, far, 100ms);
        EXPECT_EQ(enemy.state, EnemyState::Idle);
    }
}

TEST(Frog, GainsGroundInHopsAndIsAtTheHerosFeetByTheDeadline) {
    const EnemySpec& spec = *std::ranges::find(kEnemySpecs, Attack::Hop, &EnemySpec::attack);
    Enemy frog{.spec = &spec, .takeOff = 0_px, .post = spec.post};
    Px crouching;
    Px highest;
    for (Seconds left = 4s; left > 0s; left -= kTick) {
        frog.untilDeadline = left;
        frog.step({-100_px});
        highest = std::max(highest, frog.spot.height);
        crouching += frog.hop() == 0.0 ? frog.lastSpot.distance - frog.spot.distance : 0_px;
    }
    EXPECT_GT(highest, spec.post.height + 60_px);
    EXPECT_LT(crouching, (spec.post.distance - frog.spot.distance) * 0.2);
    EXPECT_LT(frog.spot.distance, 80_px);
    EXPECT_LT(frog.spot.height, 50_px);
}

TEST(Splitter, SplitsIntoSmallerBodiesThatShareItsHealthAndNeverIntoMoreThanThree) {
    Boss boss{*std::ranges::find(kBossSpecs, BossSkill::Choosing, &BossSpec::skill), Hits{200},
              0_px};
    boss.promise(boss.fullHealth());
    for (int split = 0; split < 5; ++split) {
        boss.split();
    }
    ASSERT_EQ(boss.bodies().size(), 3U);
    for (const BossBody& body : boss.bodies()) {
        EXPECT_LT(body.scale, 0.7);
        boss.takeHit(body.id, Hits{50});
    }
    EXPECT_EQ(boss.healthShare(), 0.25);
}

}  // namespace
}  // namespace qd::world
