#include <gtest/gtest.h>

#include "run/set_pieces/tricks/blizzard.hpp"
#include "run/set_pieces/tricks/finale.hpp"
#include "run/set_pieces/tricks/giant_words.hpp"
#include "run/set_pieces/tricks/midge_cloud.hpp"
#include "run/set_pieces/tricks/night.hpp"
#include "run/set_pieces/tricks/prism_door.hpp"
#include "run/set_pieces/tricks/tide.hpp"
#include "run/test_run.hpp"

namespace qd::run {
namespace {

template <typename Rule>
const Rule& trickOf(TestRun& run) {
    return *run.state().setPieces.find<Rule>();
}

int tricksWon(const TestRun& run) {
    return static_cast<int>(
        std::ranges::count(run.all<SetPiecePlayed>(), true, &SetPiecePlayed::won));
}

void typeToToken(TestRun& run) {
    run.typeUntil([&run] {
        const SetPieceRule* rule = run.state().setPieces.of(run.current());
        return rule != nullptr && !rule->tokenOf(run.current()).text.empty();
    });
}

void typeWordWithSlip(TestRun& run) {
    run.type(Text{run.nextKey()} + U"#", 150ms);
    run.typeWord(150ms);
}

/// Types the whole act evenly, with a wrong key in each word if he is `sloppy`.
void playTrickAct(TestRun& run, Wpm speed, bool sloppy) {
    const Seconds interval = Chars{1.0} / toCharRate(speed);
    while (run.run().phase() != Phase::Over) {
        if (sloppy && run.state().matcher.typed() == 1) {
            run.press(U'#');
        }
        run.type(Text{run.nextKey()}, interval);
        if (run.run().takePrismRequest()) {
            run.run().returnFromPrism(!sloppy);
        }
    }
}

class TrickAct : public testing::TestWithParam<const char*> {};

TEST_P(TrickAct, CleanTypingWinsItsGoalWithNoCrashAtAnySpeed) {
    for (const Wpm speed : {15_wpm, 100_wpm}) {
        RunSetup setup = setupForAct(GetParam(), speed);
        // A rush is meant to be faster than the player.
        setup.gentler = true;
        TestRun run{setup};
        playTrickAct(run, speed, false);
        EXPECT_EQ(run.run().ending(), Ending::FinishLine) << speed.value;
        EXPECT_EQ(run.count<Crashed>(), 0) << speed.value;
        EXPECT_GE(tricksWon(run), setup.act->goal.count) << speed.value;
    }
}

TEST_P(TrickAct, ASlipInEveryWordFinishesItButMissesTheGoal) {
    TestRun run{setupForAct(GetParam(), 50_wpm)};
    playTrickAct(run, 50_wpm, true);
    EXPECT_EQ(run.run().ending(), Ending::FinishLine);
    EXPECT_LT(tricksWon(run), run.state().setup.act->goal.count);
}

INSTANTIATE_TEST_SUITE_P(Shipped, TrickAct,
                         testing::Values("3-1", "3-2", "3-3", "4-3", "5-1", "5-2", "5-3", "6-3"));

TEST(Night, LettersWidenTheLightAndASlipScattersIt) {
    TestRun run{setupForAct("3-1", 60_wpm)};
    const auto& night = trickOf<Night>(run);
    run.typeUntil([&] { return night.glow() > 0.7; });
    run.press(U'#');
    EXPECT_LT(night.glow(), 0.6);
}

TEST(Night, OnlyACleanWordLightsItsLantern) {
    TestRun run{setupForAct("3-1", 60_wpm)};
    typeToToken(run);
    typeWordWithSlip(run);
    EXPECT_EQ(tricksWon(run), 0);
    typeToToken(run);
    run.typeWord();
    EXPECT_EQ(tricksWon(run), 1);
}

TEST(MidgeCloud, CleanWordsThinItAndASlipLetsMidgesBack) {
    TestRun run{setupForAct("3-2", 60_wpm)};
    const auto& cloud = trickOf<MidgeCloud>(run);
    run.typeUntil([&] { return cloud.left() < 0.4; });
    EXPECT_GT(run.count<EnemyDestroyed>(), 0);
    const double left = cloud.left();
    typeWordWithSlip(run);
    EXPECT_GT(cloud.left(), left);
}

// Its picture counts gnats by what is left, and a count below zero would never end.
TEST(MidgeCloud, AWordThatIsWorthSeveralBurstsThemAllAndLeavesNoDebt) {
    constexpr Wpm kSpeed = 12_wpm;
    RunSetup setup = setupForAct("3-2", kSpeed);
    setup.rules.ownWordsOnly = true;
    setup.vocabulary = std::make_shared<typing::Vocabulary>(
        typing::Vocabulary{.entries = {U"necessary", U"beautiful", U"different"}});
    TestRun run{setup};
    const auto& cloud = trickOf<MidgeCloud>(run);
    std::size_t mostAtOnce = 0;
    while (run.run().phase() != Phase::Over) {
        const std::size_t before = cloud.burst();
        run.type(Text{run.nextKey()}, Chars{1.0} / toCharRate(kSpeed));
        ASSERT_GT(cloud.left(), 0.0);
        mostAtOnce = std::max(mostAtOnce, cloud.burst() - before);
    }
    EXPECT_GT(mostAtOnce, 1U);
}

TEST(Tide, ItVeilsTheWordsAheadAtItsHeightUntilCleanWordsDrainIt) {
    RunSetup setup = setupForAct("3-3", 60_wpm);
    setup.difficulty = Difficulty::Relaxed;
    TestRun run{setup};
    const auto& tide = trickOf<Tide>(run);
    run.typeUntil([&] { return tide.level() > 0.0; });
    EXPECT_FALSE(run.run().wordsInSight());
    ASSERT_TRUE(run.waitUntil([&] { return tide.veils(); }));
    EXPECT_EQ(run.run().wordsInSight(), 1U);
    run.typeUntil([&] { return tide.level() < 0.5; });
    EXPECT_FALSE(run.run().wordsInSight());
}

TEST(Blizzard, AGustIsAnnouncedBeforeItVeilsAndCannotBeSatOut) {
    RunSetup setup = setupForAct("4-3", 60_wpm);
    setup.difficulty = Difficulty::Relaxed;
    TestRun run{setup};
    const auto& blizzard = trickOf<Blizzard>(run);
    run.typeUntil([&] { return blizzard.wind() == Blizzard::Wind::Warning; });
    EXPECT_FALSE(run.run().wordsInSight());
    ASSERT_TRUE(run.waitUntil([&] { return blizzard.wind() == Blizzard::Wind::Gust; }));
    EXPECT_EQ(run.run().wordsInSight(), 0U);
    ASSERT_TRUE(run.waitUntil([&] { return run.count<SetPiecePlayed>() == 1; }));
    EXPECT_EQ(tricksWon(run), 0);
    EXPECT_FALSE(run.run().wordsInSight());
}

TEST(GiantWords, OneWordTurnsHimRightRoundThreeTimes) {
    TestRun run{setupForAct("5-1", 40_wpm)};
    const auto turns = [&run] {
        return -run.world().track.footingAt(run.hero().distance()).slope / degrees(360.0);
    };
    run.typeUntil([&] { return hasTripleLoop(run.word().plan); }, 300ms);
    EXPECT_NEAR(turns(), 0.0, 0.25);
    run.typeWord(300ms);
    run.wait(500ms);
    EXPECT_NEAR(turns(), 3.0, 0.25);
}

TEST(PrismDoor, HeWaitsAtItAndOnlyASolvedPuzzleFillsTheVault) {
    std::vector<int> gained;
    for (const bool solved : {false, true}) {
        TestRun run{setupForAct("5-2", 60_wpm)};
        typeToToken(run);
        const auto& door = trickOf<PrismDoor>(run).door();
        run.wait(4s);
        EXPECT_LT(run.hero().distance(), door->distance);
        run.typeWord();
        ASSERT_TRUE(run.run().takePrismRequest());
        EXPECT_TRUE(run.run().isAtDoor());
        const int taken = run.count<RingTaken>();
        run.run().returnFromPrism(solved);
        run.typeUntil(
            [&] { return run.hero().distance() > door->distance + PrismDoor::kVaultLength; });
        gained.push_back(run.count<RingTaken>() - taken);
    }
    EXPECT_GT(gained.back(), gained.front() + 40);
}

TEST(CodeGates, DigitsAtHalfThePaceAreStillInTime) {
    RunSetup setup = setupForAct("5-3", 60_wpm);
    setup.pace = 60_wpm;
    setup.fixedPace = true;
    TestRun run{setup};
    int gates = 0;
    while (run.run().part()->line.section != Section::Rush) {
        const bool isCode = run.word().plan.isHazard();
        gates += isCode ? 1 : 0;
        run.typeWord(isCode ? 400ms : 200ms);
    }
    EXPECT_GT(gates, 15);
    EXPECT_EQ(run.count<Crashed>(), 0);
    EXPECT_EQ(run.count<ObstacleBroken>(), 0);
}

TEST(Finale, SuperFormFadesWithSlipsAndCleanWordsBringItBack) {
    TestRun run{setupForAct("6-3", 60_wpm)};
    run.typeUntil([&] { return trickOf<Finale>(run).hasBegun(); });
    EXPECT_EQ(run.count<EmeraldWon>(), kAllEmeralds);
    ASSERT_TRUE(run.run().superForm().isOn());
    while (run.run().superForm().isOn()) {
        typeWordWithSlip(run);
    }
    EXPECT_EQ(run.count<SuperEnded>(), 1);
    EXPECT_EQ(tricksWon(run), 0);
    run.typeUntil([&] { return tricksWon(run) == 1; });
    EXPECT_EQ(run.count<SuperBegan>(), 2);
}

}  // namespace
}  // namespace qd::run
