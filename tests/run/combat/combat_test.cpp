#include <gmock/gmock.h>

#include <set>

#include "run/test_run.hpp"

namespace qd::run {
namespace {

/// Every word is the same, so that each enemy's word has a known length.
RunSetup fightSetup(std::initializer_list<std::string_view> enemies, const Text& word,
                    Wpm pace = 40_wpm) {
    RunSetup setup = setupWith(enemies, pace);
    setup.vocabulary = std::make_shared<typing::Vocabulary>(typing::Vocabulary{.entries = {word}});
    return setup;
}

void emptyQuiver(TestRun& run) {
    while (run.arsenal().takeQuill()) {
    }
}

int shotsOf(const TestRun& run, std::string_view kind) {
    return static_cast<int>(
        std::ranges::count(run.all<ShotFired>(), KindName{kind}, &ShotFired::kind));
}

TEST(Quills, EachLetterFiresOneAndFinishingTheWordClearsTheEnemy) {
    for (const Wpm speed : {12_wpm, 60_wpm, 250_wpm}) {
        for (const std::string_view kind : {"beetle", "wasp", "turret", "frog"}) {
            SCOPED_TRACE(testing::Message{} << kind << " at " << speed.value);
            const Seconds interval = Chars{1.0} / toCharRate(speed);
            TestRun run{fightSetup({kind}, U"zip", speed * 0.65)};
            run.typeUpTo(kind, interval);
            run.typeWord(interval);
            run.wait(600ms);
            EXPECT_EQ(shotsOf(run, "quill"), 3);
            EXPECT_EQ(run.count<EnemyHit>(), 3);
            ASSERT_EQ(run.count<EnemyDestroyed>(), 1);
            EXPECT_EQ(run.all<EnemyDestroyed>().front().kind.text, kind);
            EXPECT_EQ(run.count<Crashed>(), 0);
        }
    }
}

TEST(Quills, AnEnemyKilledEarlyIsNoHazardAndItsSpareLettersPay) {
    TestRun run{fightSetup({"beetle"}, U"lighthouse")};
    run.typeUpTo("beetle");
    run.type(U" lighth");
    run.wait(500ms);
    EXPECT_EQ(run.count<EnemyDestroyed>(), 1);
    EXPECT_EQ(run.word().cue, Cue::None);
    run.wait(1s);
    const Rings rings = run.tally().rings;
    const Seconds inHand = run.state().pace.until(run.word().end);
    run.type(U"o", 0s);
    EXPECT_EQ(run.tally().rings, rings + Rings{1});
    EXPECT_GT(run.state().pace.until(run.word().end), inHand);
}

TEST(Quills, WithNoneLeftTheWordIsASpinAttackForHalfThePointsAndAQuarterRefill) {
    for (const world::EnemySpec& spec :
         {world::kEnemySpecs[0], world::kEnemySpecs[1], world::kEnemySpecs[2],
          *findRow(world::kEnemySpecs, "frog")}) {
        SCOPED_TRACE(spec.kind.text);
        TestRun run{fightSetup({spec.kind.text}, U"zip")};
        run.typeUpTo(spec.kind.text);
        emptyQuiver(run);
        run.typeWord();
        run.wait(800ms);
        EXPECT_EQ(shotsOf(run, "quill"), 0);
        EXPECT_EQ(run.count(ActionKind::Spin), 1);
        ASSERT_EQ(run.count<EnemyDestroyed>(), 1);
        EXPECT_NEAR(run.all<EnemyDestroyed>().front().points / (spec.points / 2 * run.tally().tier),
                    run.tally().stakes, 0.01);
        EXPECT_EQ(run.arsenal().quills(), Arsenal::kQuiver / 4);
    }
}

TEST(Quills, NoneTunnelsAt250Wpm) {
    TestRun run{fightSetup({"beetle", "wasp", "turret"}, U"zip", 250_wpm)};
    run.typeUntil([&] { return run.count<EnemyDestroyed>() >= 60; }, 48ms);
    run.waitUntil([&] { return run.world().battle.shots().empty(); });
    const auto quills = std::ranges::count(run.all<ShotFired>(), "quill",
                                           [](const ShotFired& shot) { return shot.kind.text; });
    EXPECT_EQ(run.count<EnemyHit>(), quills);
}

TEST(Enemies, EveryAttackLandsAtItsWordsDeadline) {
    for (const auto& [zone, attacker] :
         {std::pair{"beetle", "beetle"}, std::pair{"wasp", "wasp"}, std::pair{"turret", "rocket"},
          std::pair{"frog", "frog"}}) {
        SCOPED_TRACE(attacker);
        TestRun run{fightSetup({zone}, U"zip")};
        run.typeUpTo(attacker);
        const Seconds due = run.now() + run.state().pace.until(run.word().end);
        ASSERT_TRUE(run.waitUntil([&] { return run.count<Crashed>() == 1; }));
        EXPECT_NEAR((run.now() - due).count(), 0.03, 0.05);
    }
}

TEST(Enemies, ARocketHasItsOwnWordBeforeItsTurrets) {
    TestRun run{fightSetup({"turret"}, U"zip")};
    run.typeUpTo("rocket");
    run.typeWord();
    run.wait(500ms);
    ASSERT_EQ(run.count<EnemyDestroyed>(), 1);
    EXPECT_EQ(run.all<EnemyDestroyed>().front().kind.text, "rocket");
    EXPECT_EQ(run.word().plan.enemy->kind.text, "turret");
}

void grant(TestRun& run, PowerUp kind) {
    run.arsenal().take({kind}, run.state().pace.suits(), run.tally(), run.events());
}

TEST(PowerUps, PairsAndDaresPayAllFive) {
    TestRun run{setupAt(40_wpm)};
    run.playUntil([&] { return run.count<PowerUpTaken>() >= 24; });
    std::set<PowerUp> kinds;
    for (const PowerUpTaken& taken : run.all<PowerUpTaken>()) {
        kinds.insert(taken.kind);
    }
    EXPECT_EQ(kinds.size(), 5U);
}

TEST(PowerUps, AShieldTakesOneHitAndASecondHealsALostLife) {
    TestRun run{setupWith({"spikes"})};
    run.typeUpTo("spikes");
    run.tally().lives = 2;
    run.tally().rings = Rings{9};
    grant(run, PowerUp::Shield);
    grant(run, PowerUp::Shield);
    EXPECT_EQ(run.tally().lives, 3);
    run.waitUntil([&] { return run.count<Crashed>() == 1; });
    EXPECT_GE(run.tally().rings, Rings{9});
    run.waitUntil([&] { return run.count<Crashed>() == 2; });
    EXPECT_EQ(run.tally().rings, Rings{0});
}

/// Letters typed slowly at a beetle before it is destroyed.
int lettersToKill(std::optional<PowerUp> weapon) {
    TestRun run{fightSetup({"beetle"}, U"lighthouse", 12_wpm)};
    run.typeUpTo("beetle");
    if (weapon) {
        grant(run, *weapon);
    }
    int letters = 0;
    for (run.type(U" "); run.count<EnemyDestroyed>() == 0; ++letters) {
        run.press(run.nextKey());
        run.wait(1s);
    }
    return letters;
}

TEST(PowerUps, DamageAndMissilesKillInFewerLetters) {
    EXPECT_EQ(lettersToKill({}), 6);
    EXPECT_EQ(lettersToKill(PowerUp::Damage), 3);
    EXPECT_EQ(lettersToKill(PowerUp::Homing), 4);
}

/// The damage that a rocket's word does to the turret behind it.
int damageToTurret(std::optional<PowerUp> weapon) {
    TestRun run{fightSetup({"turret"}, U"zip")};
    run.typeUpTo("rocket");
    if (weapon) {
        grant(run, *weapon);
    }
    run.typeWord(40ms);
    run.wait(1500ms);
    const world::Enemy& turret = *run.world().battle.enemyOf(run.current());
    return (turret.spec->health - turret.health).value;
}

TEST(PowerUps, PiercingQuillsAndMissilesGoOnToTheNextEnemy) {
    EXPECT_EQ(damageToTurret({}), 0);
    EXPECT_EQ(damageToTurret(PowerUp::Pierce), 3);
    EXPECT_EQ(damageToTurret(PowerUp::Homing), 1);
}

TEST(PowerUps, AMissilesBlastHitsWhatIsNearItsTarget) {
    TestRun run{fightSetup({"beetle"}, U"lighthouse", 12_wpm)};
    run.typeUpTo("beetle");
    world::Battle& battle = run.world().battle;
    const Px takeOff = run.word().takeOff;
    battle.place(world::kEnemySpecs[0], run.current() + 1, takeOff + 60_px).fate =
        world::Fate::Beaten;
    battle.place(world::kEnemySpecs[0], run.current() + 2, takeOff + 600_px).fate =
        world::Fate::Beaten;
    grant(run, PowerUp::Homing);
    run.type(U" l", 0s);
    run.wait(900ms);
    const auto& enemies = battle.enemies();
    EXPECT_EQ((enemies.end() - 2)->health, Hits{5});
    EXPECT_EQ(enemies.back().health, Hits{6});
}

TEST(PowerUps, HowManyLettersAKillTakesDoesNotDependOnTheirTiming) {
    const auto lettersFired = [](Seconds interval) {
        TestRun run{fightSetup({"beetle"}, U"lighthouse", 12_wpm)};
        run.typeUpTo("beetle");
        grant(run, PowerUp::Homing);
        int fired = 0;
        for (run.type(U" "); run.word().cue == Cue::Waiting; run.wait(interval)) {
            run.press(run.nextKey());
            ++fired;
        }
        return fired;
    };
    EXPECT_EQ(lettersFired(0s), 4);
    EXPECT_EQ(lettersFired(1s), 4);
}

TEST(PowerUps, AWeaponLastsAboutTwentySecondsOfTypingAndAStallCostsNoneOfIt) {
    RunSetup setup = setupWith({"spikes"}, 39_wpm);
    setup.difficulty = Difficulty::Relaxed;
    TestRun run{setup};
    run.typeWord();
    grant(run, PowerUp::Damage);
    run.wait(60s);
    const Seconds began = run.now();
    run.typeUntil([&] { return !run.arsenal().has(PowerUp::Damage); });
    EXPECT_NEAR((run.now() - began).count(), 20.0, 2.5);
}

TEST(PowerUps, TheBombClearsTheScreenAndLeavesTheText) {
    for (const std::string_view hazard : {"beetle", "crate"}) {
        TestRun run{fightSetup({hazard}, U"zip")};
        run.typeUpTo(hazard);
        grant(run, PowerUp::Bomb);
        const WordNumber word = run.current();
        run.type(U" bomb");
        run.wait(50ms);
        EXPECT_GE(run.count<EnemyDestroyed>() + run.count<ObstacleBroken>(), 1) << hazard;
        EXPECT_EQ(run.current(), word);
        EXPECT_EQ(run.word().cue, Cue::None);
        EXPECT_FALSE(run.arsenal().has(PowerUp::Bomb));
    }
}

TEST(PowerUps, APauseFreezesTimersEnemiesAndShots) {
    TestRun run{fightSetup({"beetle"}, U"zip")};
    run.typeUpTo("beetle");
    run.arsenal().boost();
    run.type(U" z");
    run.run().pause();
    const auto snapshot = [&] {
        const world::Battle& battle = run.world().battle;
        return std::tuple{run.arsenal().gauge(), battle.shots().at(0).spot.distance,
                          battle.enemies().at(0).age};
    };
    const auto before = snapshot();
    run.wait(60s);
    EXPECT_EQ(snapshot(), before);
}

TEST(Boost, AFullGaugeOffersItAndItDoublesBankAndRingsForSixSeconds) {
    TestRun run{setupAt(40_wpm, 0)};
    run.typeUpTo("spikes");
    EXPECT_FALSE(run.arsenal().canBoost());
    run.arsenal().addFuel(Arsenal::kTank);
    run.typeWord();
    const Chars bank = run.state().pace.bank();
    const Speed cruise = run.state().course.cruise();
    run.type(U" boost");
    run.events().clear();
    const Rings rings = run.tally().rings;
    const Seconds began = run.now();
    run.typeWord();
    run.typeWord();
    EXPECT_EQ(run.state().pace.bank(), bank * 2.0);
    EXPECT_DOUBLE_EQ(run.state().course.cruise() / cruise, 1.6);
    run.waitUntil([&] { return !run.arsenal().isBoosting(); });
    EXPECT_NEAR((run.now() - began).count(), 6.0, 0.02);
    EXPECT_GT(run.count<RingTaken>(), 0);
    EXPECT_EQ(run.tally().rings - rings, Rings{2 * run.count<RingTaken>()});
}

}  // namespace
}  // namespace qd::run
