#include <gmock/gmock.h>

#include "run/bot/autopilot.hpp"
#include "run/bot/typist.hpp"
#include "run/test_run.hpp"

namespace qd::run {
namespace {

RunSetup setupOf(Mode mode, Wpm recent = 60_wpm, std::uint64_t seed = 0) {
    RunSetup setup = setupAt({}, seed);
    setup.rules = rulesFor(mode);
    setup.pace.reset();
    setup.recentSpeed = recent;
    setup.fixedPace = false;
    return setup;
}

double paceOf(TestRun& run) {
    return toWpm(run.state().pace.now()).value;
}

TEST(PaceRules, StartsBelowTheRecentSpeedAndRisesEachMinuteWhereThereAreNoRushes) {
    TestRun run{setupOf(Mode::Classic)};
    EXPECT_NEAR(paceOf(run), 39.0, 0.01);
    run.typeUntil([&] { return run.run().clock() > 60s; });
    EXPECT_NEAR(paceOf(run), 39.0 * 1.3, 0.4);
}

TEST(PaceRules, AFirstRunTakesItFromTheFirstWords) {
    RunSetup setup = setupOf(Mode::Endless);
    setup.recentSpeed.reset();
    TestRun run{setup};
    run.typeUntil([&] { return run.state().pace.isSet(); }, 500ms);
    EXPECT_NEAR(paceOf(run), 24.0 * 0.65, 0.2);
    EXPECT_EQ(run.count<ActionBegan>(), 0);
}

TEST(PaceRules, NothingMovesBeforeTheFirstRightLetter) {
    TestRun run{setupOf(Mode::Endless)};
    run.type(U"# ", 20s);
    EXPECT_EQ(run.hero().distance(), 0_px);
    EXPECT_EQ(run.run().clock(), 0s);
}

TEST(PaceRules, AnOmittedSpaceBuysNoTime) {
    const auto timeInHand = [](bool spaces) {
        RunSetup setup = setupWith({"spikes"});
        setup.vocabulary =
            std::make_shared<typing::Vocabulary>(typing::Vocabulary{.entries = {U"zip"}});
        TestRun run{setup};
        run.type(spaces ? U"zip zip zip" : U"zipzipzip", 400ms);
        return run.state().pace.until(run.state().matcher.caret()).count();
    };
    // Each key loses the same 0.1 s against a pace of 0.3 s a key, and there are two fewer.
    EXPECT_NEAR(timeInHand(false) - timeInHand(true), 0.2, 0.001);
}

TEST(Difficulties, HardStartsFasterWithASmallerBank) {
    RunSetup setup = setupOf(Mode::Endless);
    TestRun normal{setup};
    setup.difficulty = Difficulty::Hard;
    TestRun hard{setup};
    EXPECT_GT(paceOf(hard), paceOf(normal));
    EXPECT_LT(hard.state().pace.bank(), normal.state().pace.bank());
}

TEST(Difficulties, OnRelaxedHeWaitsAtAnyHazard) {
    for (const std::string_view hazard : {"pit", "beetle", "wasp"}) {
        RunSetup setup = setupWith({hazard});
        setup.difficulty = Difficulty::Relaxed;
        TestRun run{setup};
        run.typeUpTo(hazard);
        run.wait(90s);
        EXPECT_EQ(run.hero().pose(), Pose::Idle);
        run.typeWord();
        run.wait(1s);
        EXPECT_EQ(run.count<Crashed>(), 0) << hazard;
    }
}

TEST(Classic, RollsDownOneSlopeAndEachHazardsWordIsItsMove) {
    TestRun run{setupOf(Mode::Classic)};
    run.typeUntil([&] { return run.now() > 100s; });
    for (const world::Tile& tile : run.world().track.tiles()) {
        EXPECT_NEAR(toDegrees(angleOf(tile.tangent)), 45.0, 1e-6);
    }
    for (const WordDone& word : run.all<WordDone>()) {
        EXPECT_TRUE(!word.action || word.text == nameOf(*word.action)) << word.text;
    }
    for (const ActionKind move : {ActionKind::Jump, ActionKind::Roll, ActionKind::Smash}) {
        EXPECT_GT(run.count(move), 0);
    }
    run.waitUntil([&] { return run.hero().action().kind == ActionKind::Run; });
    EXPECT_EQ(run.hero().pose(), Pose::Ball);
}

TEST(Sprint, HasNoLivesAndEndsAtTheBell) {
    RunSetup setup = setupOf(Mode::Sprint);
    setup.bell = 30s;
    TestRun run{setup};
    run.typeWord();
    ASSERT_TRUE(run.waitUntil([&] { return run.run().ending() == Ending::Bell; }));
    EXPECT_GT(run.count<Crashed>(), 2);
    EXPECT_EQ(run.count<LifeLost>(), 0);
    EXPECT_EQ(run.run().summary().figures.clock, 30s);
}

TEST(Daily, EveryoneGetsTheSameWordsAndHazards) {
    const auto course = [](Wpm speed) {
        TestRun run{setupOf(Mode::Daily, speed)};
        run.tally().lives = 100;
        std::vector<std::pair<Text, const world::ObstacleSpec*>> words;
        run.typeUntil(
            [&] {
                // A beaten boss calls off its attacks, so those depend on the player.
                words.emplace_back(run.word().plan.text, run.word().plan.boss == nullptr
                                                             ? run.word().plan.obstacle
                                                             : nullptr);
                return words.size() == 120;
            },
            Chars{0.3} / toCharRate(speed));
        return words;
    };
    EXPECT_EQ(course(15_wpm), course(110_wpm));
}

TEST(List, EndsAtAFinishLineAfterItsMissedWordsHaveComeBack) {
    RunSetup setup = setupWith({"spikes"});
    setup.vocabulary = std::make_shared<typing::Vocabulary>(typing::Vocabulary{
        .entries = {U"one", U"two", U"three"}, .order = typing::WordOrder::List});
    TestRun run{setup};
    run.type(U"one t#wo thre#e");
    EXPECT_EQ(run.run().ending(), Ending::Unfinished);
    run.type(U" two three");
    EXPECT_EQ(run.run().ending(), Ending::FinishLine);
    EXPECT_THAT(run.run().result().missedWords, testing::ElementsAre(U"two", U"three"));
    run.wait(1300ms);
    EXPECT_TRUE(run.world().landmarks.back().passed);
}

TEST(List, AVeryLongWordsHazardIsAsFairAsAnother) {
    RunSetup setup = setupWith({"spikes", "beetle", "loop"}, 30_wpm);
    setup.vocabulary =
        std::make_shared<typing::Vocabulary>(typing::Vocabulary{.entries = {Text(64, U'm'), U"a"}});
    TestRun run{setup};
    run.typeUntil([&] { return run.tally().words == 20; }, 400ms);
    EXPECT_GT(run.count<ActionBegan>(), 2);
    EXPECT_EQ(run.count<Crashed>(), 0);
}

TEST(Prism, ACheckpointWithEnoughRingsOffersItOutsideTheClock) {
    RunSetup setup = setupAt(40_wpm, 0);
    setup.rules.prism = true;
    TestRun run{setup};
    run.typeUntil([&] { return run.state().matcher.offers().isOpen(typing::Offer::Prism); });
    run.type(U"prism");
    EXPECT_TRUE(run.run().takePrismRequest());
    EXPECT_EQ(run.run().phase(), Phase::Waiting);
    run.tally().emeralds = 6;
    const int lives = run.tally().lives;
    run.run().returnFromPrism(true);
    run.run().returnFromPrism(true);
    EXPECT_EQ(run.tally().emeralds, 7);
    EXPECT_EQ(run.tally().lives, lives + 1);
    EXPECT_EQ(run.run().result().pauses, 0);
}

TEST(Pause, LeavesTheWordAndTheWpmAsTheyWere) {
    TestRun run{setupOf(Mode::Endless)};
    run.typeUntil([&] { return run.tally().words > 3 && run.word().plan.text.size() > 3; });
    const Text word = run.word().plan.text;
    run.type(U" " + word.substr(0, 2));
    run.run().pause();
    run.wait(600s);
    run.type(word.substr(2));
    const Figures figures = run.run().summary().figures;
    EXPECT_EQ(figures.errors, 0);
    EXPECT_NEAR(figures.clock.count(), 0.2 * (figures.keys - 1), 0.002);
}

}  // namespace
}  // namespace qd::run
