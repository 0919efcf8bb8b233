#include <gmock/gmock.h>

#include "run/test_run.hpp"

namespace qd::run {
namespace {

TEST(Feats, AreCountedAsTheRunGoesAndReachItsResult) {
    TestRun play{setupAt(60_wpm)};
    play.playUntil([&] { return play.count<BossDefeated>() > 0; }, 150ms);
    const Feats& feats = play.run().feats();

    EXPECT_EQ(feats[Feat::Words], play.count<WordDone>());
    EXPECT_EQ(feats[Feat::Streak], play.count<WordDone>());
    EXPECT_EQ(feats[Feat::Jumps], play.count(ActionKind::Jump));
    EXPECT_EQ(feats[Feat::Robots], play.count<EnemyDestroyed>());
    EXPECT_GE(feats[Feat::Rings], play.count<RingTaken>());
    EXPECT_GT(feats[Feat::CleanRushes], 0);
    EXPECT_EQ(feats[Feat::CleanBosses], 1);
    EXPECT_EQ(play.run().result().feats[Feat::Perfects], feats[Feat::Perfects]);
}

TEST(Feats, ASlipSpoilsACleanFightButNotTheWin) {
    TestRun play{setupAt(60_wpm)};
    play.playUntil([&] { return play.count<BossArrived>() > 0; }, 150ms);
    play.press(U'#');
    play.playUntil([&] { return play.count<BossDefeated>() > 0; }, 150ms);

    EXPECT_EQ(play.run().feats()[Feat::BossesBeaten], 1);
    EXPECT_EQ(play.run().feats()[Feat::CleanBosses], 0);
}

TEST(Feats, RingsThatACrashScattersStillCountAndTheSafeTimeStartsAgain) {
    TestRun play{setupWith({"spikes"})};
    play.typeUntil([&] { return play.tally().rings > Rings{5}; });
    ASSERT_TRUE(play.waitUntil([&] { return play.count<Crashed>() > 0; }));
    const Feats atCrash = play.run().feats();
    play.typeWord();

    EXPECT_GT(atCrash[Feat::Rings], 5);
    EXPECT_EQ(play.run().feats()[Feat::SafeSeconds], atCrash[Feat::SafeSeconds]);
}

}  // namespace
}  // namespace qd::run
