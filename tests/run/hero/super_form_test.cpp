#include <gtest/gtest.h>

#include "run/test_run.hpp"

namespace qd::run {
namespace {

/// A run whose next word is a jump's, with the holdings kept as given until he transforms.
class SuperRun : public TestRun {
public:
    SuperRun(int emeralds, Rings rings, Wpm pace = 40_wpm, Seconds interval = 200ms)
        : TestRun{setupWith({"spikes"}, pace)} {
        typeUpTo("spikes", interval);
        const auto hold = [this, emeralds, rings] {
            if (count<SuperBegan>() == 0) {
                tally().emeralds = emeralds;
                tally().rings = rings;
            }
            world().pickups.clear();
        };
        hold();
        watch(hold);
    }

    void jump() {
        typeWord();
        ASSERT_TRUE(waitUntil([this] { return hero().isRising(); }));
    }
    bool isSuper() { return run().superForm().isOn(); }
};

TEST(SuperForm, ThePhraseTransformsHimWhileHeRises) {
    for (const TextView phrase : {U"supersonic", U"super sonic", U" SUPERSONIC"}) {
        SuperRun run{7, Rings{50}};
        run.jump();
        run.type(phrase);
        EXPECT_TRUE(run.isSuper());
        EXPECT_EQ(run.count(ActionKind::Transform), 1);
        EXPECT_EQ(run.tally().emeralds, 0);
    }
}

TEST(SuperForm, JumpsKeepComingOnceItIsNearEvenInAZoneWithNone) {
    const auto jumpsInAMinute = [](int emeralds) {
        TestRun run{setupWith({"crate"})};
        run.watch([&] { run.tally().emeralds = emeralds; });
        run.typeUntil([&] { return run.now() > 60s; });
        return run.count(ActionKind::Jump);
    };
    EXPECT_EQ(jumpsInAMinute(0), 1);
    EXPECT_GE(jumpsInAMinute(5), 4);
}

TEST(SuperForm, TheLeapIsLongEnoughAtAnySpeedAndCostsNoTime) {
    for (const Wpm speed : {12_wpm, 60_wpm, 200_wpm}) {
        const Seconds interval = Chars{1.0} / toCharRate(speed);
        SuperRun run{7, Rings{50}, speed * 0.65, interval};
        run.typeWord(interval);
        const Seconds inHand = run.state().pace.until(run.word().end);
        run.wait(600ms);
        EXPECT_EQ(run.state().pace.until(run.word().end), inHand);
        run.type(U"super sonic", interval);
        EXPECT_TRUE(run.isSuper()) << speed.value;
    }
}

TEST(SuperForm, IsRefusedWhileFalling) {
    SuperRun run{7, Rings{50}};
    run.jump();
    run.type(U"supersoni");
    ASSERT_TRUE(run.waitUntil([&] { return run.hero().pose() == Pose::Fall; }));
    run.type(U"c", 0s);
    run.type(U"supersonic", 0s);
    run.wait(1s);
    EXPECT_EQ(run.count<SuperBegan>(), 0);
}

TEST(SuperForm, IsRefusedOnTheGround) {
    SuperRun run{7, Rings{50}};
    run.type(U"supersonic", 20ms);
    EXPECT_EQ(run.hero().action().kind, ActionKind::Run);
    EXPECT_FALSE(run.isSuper());
}

TEST(SuperForm, IsRefusedWithSixEmeraldsOrFortyNineRings) {
    for (const auto& [emeralds, rings] : {std::pair{6, Rings{50}}, std::pair{7, Rings{49}}}) {
        SuperRun run{emeralds, rings};
        run.jump();
        run.type(U"supersonic", 0s);
        EXPECT_TRUE(run.hero().isRising());
        EXPECT_FALSE(run.isSuper());
    }
}

TEST(SuperForm, CarryingOnEndsTheLeapAndThePhraseStillWorksOnAnOrdinaryRise) {
    SuperRun run{7, Rings{50}};
    run.jump();
    EXPECT_EQ(run.hero().pose(), Pose::Leap);
    const Seconds declinedAt = run.now();
    run.typeWord();
    EXPECT_NE(run.hero().pose(), Pose::Leap);

    run.typeUpTo("spikes");
    run.jump();
    ASSERT_LT(run.now() - declinedAt, 15s);
    EXPECT_EQ(run.hero().pose(), Pose::Jump);
    run.type(U"supersonic", 0s);
    EXPECT_TRUE(run.isSuper());
}

TEST(SuperForm, NothingHurtsHimAndItEndsWithTheRingsOrAfterThirtySeconds) {
    for (const auto& [rings, lasts] : {std::pair{Rings{50}, 20.0}, std::pair{Rings{500}, 30.0}}) {
        SuperRun run{7, rings};
        run.jump();
        run.type(U"supersonic");
        const Seconds began = run.now();
        ASSERT_TRUE(run.waitUntil([&] { return !run.isSuper(); }));
        EXPECT_NEAR((run.now() - began).count(), lasts, 0.05);
        EXPECT_EQ(run.count<Crashed>(), 0);
        EXPECT_GT(run.count(ActionKind::Jump), 2);
    }
}

TEST(SuperForm, DoublesTheScoreAndLaysLongerTrack) {
    SuperRun run{7, Rings{50}};
    const Speed cruise = run.state().course.cruise();
    run.jump();
    run.type(U"supersonic");
    run.typeUntil([&] {
        return !run.word().plan.isHazard() && run.state().emeralds.word() != run.current();
    });
    const Points before = run.tally().score;
    const auto letters = static_cast<std::int64_t>(run.word().plan.text.size());
    const int tier = run.tally().tier;
    run.typeWord();
    EXPECT_NEAR((run.tally().score - before) / Points{2 * letters * 10 * tier}, run.tally().stakes,
                0.01);
    EXPECT_DOUBLE_EQ(run.state().course.cruise() / cruise, 1.6);
}

}  // namespace
}  // namespace qd::run
