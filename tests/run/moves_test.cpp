#include <gmock/gmock.h>

#include "run/course/hazards.hpp"
#include "run/test_run.hpp"

namespace qd::run {
namespace {

TEST(Moves, AFinishedWordClearsItsObstacleAndAnUnfinishedOneIsACrash) {
    for (const world::ObstacleSpec& spec : world::kObstacleSpecs) {
        SCOPED_TRACE(spec.kind.text);
        TestRun typed{setupWith({spec.kind.text})};
        typed.typeUpTo(spec.kind.text);
        typed.typeWord();
        const Px end = typed.state().course[*typed.state().course.firstWith(Cue::Armed)].move.to;
        EXPECT_EQ(typed.all<WordDone>().front().action, spec.clearedBy->kind);
        ASSERT_TRUE(typed.waitUntil([&] { return typed.hero().distance() > end; }));
        EXPECT_EQ(typed.count(spec.clearedBy->kind), 1);
        EXPECT_EQ(typed.count<Crashed>(), 0);

        TestRun untyped{setupWith({spec.kind.text})};
        untyped.typeUpTo(spec.kind.text);
        ASSERT_TRUE(untyped.waitUntil([&] { return untyped.count<Crashed>() == 1; }));
        EXPECT_TRUE(untyped.word().crashed);
        EXPECT_EQ(untyped.count(spec.clearedBy->kind), 0);
    }
}

TEST(Moves, HeGoesAllTheWayRoundALoopEvenIfTheTypingStops) {
    TestRun run{setupWith({"loop"}, 12_wpm)};
    run.typeUpTo("loop");
    const Radians before = run.world().track.footingAt(run.hero().distance()).slope;
    run.typeWord();
    bool upsideDown = false;
    run.watch([&] {
        upsideDown =
            upsideDown || run.world().track.footingAt(run.hero().distance()).normal.y > 0.99;
    });
    run.wait(2s);
    EXPECT_TRUE(upsideDown);
    EXPECT_NEAR(toDegrees(run.world().track.footingAt(run.hero().distance()).slope - before),
                -360.0, 0.01);
}

TEST(Moves, HeNeverStopsWhileTheTypistStalls) {
    TestRun run{setupWith({"spikes"}, 12_wpm)};
    run.typeUpTo("spikes");
    Speed slowest{1e9};
    ASSERT_TRUE(run.waitUntil([&] {
        // In the last tick before the deadline he only has what is left of the way to go.
        if (run.count<Crashed>() == 0 && run.state().pace.until(run.word().end) > 2.0 * kTick) {
            slowest = std::min(slowest, run.hero().body().speed);
        }
        return run.count<Crashed>() == 1;
    }));
    EXPECT_GT(slowest.value, 20.0);
}

TEST(Crash, ScattersRingsRefillsTheBankAndGivesAnotherGoAtTheSameWord) {
    TestRun run{setupWith({"spikes"})};
    run.typeUpTo("spikes");
    run.tally().rings = Rings{12};
    const auto ribbon = run.ribbon();
    run.waitUntil([&] { return run.count<Crashed>() == 1; });
    EXPECT_GE(run.all<Crashed>().front().scattered, Rings{12});
    EXPECT_EQ(run.tally().lives, 3);
    EXPECT_EQ(run.ribbon(), ribbon);
    EXPECT_GT(run.state().pace.until(run.word().end), 2500ms);

    run.typeWord();
    run.typeWord();
    run.typeWord();
    EXPECT_GE(run.count(ActionKind::Jump), 1);
    EXPECT_EQ(run.count<Crashed>(), 1);
    EXPECT_EQ(run.tally().rings, Rings{0});
}

TEST(Crash, IsCertainOnceTheDeadlineHasPassed) {
    for (const std::string_view hazard : {"spikes", "beetle", "wasp"}) {
        TestRun run{setupWith({hazard})};
        run.typeUpTo(hazard);
        run.tally().rings = Rings{5};
        const WordNumber word = run.current();
        run.waitUntil([&] { return run.state().pace.until(run.word().end) <= 0s; });
        run.typeWord(0s);
        run.wait(1s);
        EXPECT_EQ(run.count<Crashed>(), 1) << hazard;
        EXPECT_EQ(run.current(), word + 1) << hazard;
        EXPECT_EQ(run.count(ActionKind::Jump) + run.count<EnemyDestroyed>(), 1) << hazard;
    }
}

TEST(Crash, WithNoRingsCostsALifeAndRebuildsTheCourseUnderTheSameText) {
    TestRun run{setupWith({"spikes"})};
    Px checkpoint;
    run.watch([&] {
        checkpoint = run.count<CheckpointPassed>() == 0 ? run.hero().distance() : checkpoint;
    });
    run.typeUntil([&] { return run.count<CheckpointPassed>() == 1; });
    run.watch({});
    run.typeUpTo("spikes");
    const auto ribbon = run.ribbon();
    ASSERT_TRUE(run.waitUntil([&] { return run.run().phase() == Phase::Waiting; }));

    EXPECT_EQ(run.count<LifeLost>(), 1);
    EXPECT_EQ(run.ribbon(), ribbon);
    EXPECT_NEAR(run.hero().distance().value, checkpoint.value, 20.0);
    EXPECT_NEAR(toWpm(run.state().pace.now()).value, 34.0, 0.01);
    EXPECT_GE(run.state().course.firstWith(Cue::Waiting), run.current() + 3);
    const Seconds clock = run.run().clock();
    run.wait(30s);
    EXPECT_EQ(run.run().clock(), clock);
    run.typeWord();
    EXPECT_EQ(run.run().phase(), Phase::Running);
}

TEST(Lives, TheRunEndsWithTheThird) {
    TestRun run{setupWith({"spikes"})};
    for (int life = 0; life < 3; ++life) {
        run.typeWord();
        ASSERT_TRUE(run.waitUntil([&] {
            return run.run().phase() == Phase::Waiting || run.run().phase() == Phase::Over;
        }));
    }
    EXPECT_EQ(run.run().ending(), Ending::OutOfLives);
    EXPECT_EQ(run.count<RunEnded>(), 1);
}

TEST(Lives, AHundredRingsEarnOneOnce) {
    TestRun run{setupWith({"spikes"})};
    run.typeUntil([&] { return run.tally().rings > Rings{100}; });
    EXPECT_EQ(run.tally().lives, 4);
    run.tally().rings = {};
    run.typeUntil([&] { return run.tally().rings > Rings{100}; });
    EXPECT_EQ(run.tally().lives, 4);
}

TEST(Combo, CleanWordsRaiseItAndABurstOfSlipsCostsOneTier) {
    TestRun run{setupWith({"spikes"})};
    run.typeUntil([&] { return run.tally().words == 10; });
    EXPECT_EQ(run.tally().tier, 3);
    run.type(U"####", 20ms);
    EXPECT_EQ(run.tally().tier, 2);
}

TEST(Emeralds, PayOnlyForACleanWordAndAMissedOneSoonComesAgain) {
    TestRun run{setupWith({"spikes"})};
    const auto atEmerald = [&] { return run.state().emeralds.word() == run.current(); };
    run.typeUntil(atEmerald);
    run.type(U" #");
    run.typeWord();
    EXPECT_EQ(run.tally().emeralds, 0);
    const Seconds missedAt = run.now();
    run.typeUntil(atEmerald);
    EXPECT_LT(run.now() - missedAt, 8s);
    run.typeWord();
    EXPECT_EQ(run.tally().emeralds, 1);
}

/// Returns the rings gained between the fork's offer and its end.
int ringsThroughFork(bool high) {
    TestRun run{setupAt(40_wpm, 0)};
    const typing::SideOffers& offers = run.state().matcher.offers();
    run.typeUntil([&] {
        return !run.state().matcher.liveOffers().empty() && offers.isOpen(typing::Offer::Fork);
    });
    const auto ribbon = run.ribbon();
    const Rings before = run.tally().rings;
    if (high) {
        run.type(Text{offers.textOf(typing::Offer::Fork)});
    }
    EXPECT_EQ(run.ribbon(), ribbon);
    Px highest;
    run.watch([&] { highest = std::max(highest, run.world().lift); });
    run.typeUntil([&] { return run.world().fork && run.hero().distance() > run.world().fork->to; });
    EXPECT_EQ(run.count<ForkTaken>(), high ? 1 : 0);
    EXPECT_EQ(highest, high ? world::Fork::kHeight : 0_px);
    EXPECT_EQ(run.world().lift, 0_px);
    EXPECT_EQ(run.count<Crashed>(), 0);
    return (run.tally().rings - before).value;
}

TEST(Forks, TheSideWordTakesAHighRouteWithMoreRingsThatRejoins) {
    EXPECT_GT(ringsThroughFork(true), ringsThroughFork(false) * 3 / 2);
}

}  // namespace
}  // namespace qd::run
