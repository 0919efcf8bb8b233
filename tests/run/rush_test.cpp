#include <gmock/gmock.h>

#include "run/test_run.hpp"
#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

class RushRun : public TestRun {
public:
    explicit RushRun(Wpm speed = 60_wpm)
        : TestRun{endlessFor(speed, 2)}, interval_{Chars{1.0} / toCharRate(speed)} {}

    template <typename Kind>
    void typeTo(int times = 1) {
        while (count<Kind>() < times) {
            type(Text{nextKey()}, interval_);
        }
    }

private:
    Seconds interval_;
};

TEST(Rushes, AreAnnouncedRunAtAboutThePlayersSpeedAndPayWithNoCrash) {
    for (const Wpm speed : {12_wpm, 60_wpm, 150_wpm}) {
        RushRun run{speed};
        run.typeTo<RushWarned>();
        const Seconds warned = run.now();
        run.typeTo<RushBegan>();
        EXPECT_NEAR((run.now() - warned).count(), 2.0, 1.01);
        EXPECT_LT(run.now(), 30s);
        EXPECT_NEAR(toWpm(run.state().pace.now()) / speed, 1.0, 0.1);
        run.events().clear();
        run.typeTo<RushEnded>();
        EXPECT_GE(run.count<WordDone>(), 5);
        EXPECT_THAT(run.all<WordDone>(),
                    testing::Each(testing::Field(&WordDone::grade, testing::Ne(std::nullopt))));
        EXPECT_TRUE(run.all<RushEnded>().at(0).cleared);
        EXPECT_GT(run.tally().scoreParts.at(static_cast<std::size_t>(ScoreSource::Rushes)),
                  Points{});
        EXPECT_LT(toWpm(run.state().pace.now()) / speed, 0.7);
    }
}

TEST(Rushes, TheFirstCannotCostALifeAndALaterOneEndsWithIt) {
    RushRun run;
    run.typeTo<RushBegan>();
    ASSERT_TRUE(run.waitUntil([&] { return run.count<Crashed>() == 4; }));
    run.typeTo<RushEnded>();
    EXPECT_EQ(run.count<LifeLost>(), 0);
    EXPECT_FALSE(run.all<RushEnded>().at(0).cleared);

    run.typeTo<RushBegan>(2);
    ASSERT_TRUE(run.waitUntil([&] { return run.count<RushEnded>() == 2; }, 120s));
    EXPECT_EQ(run.count<LifeLost>(), 1);
    run.typeWord();
    EXPECT_EQ(run.count<RushBegan>(), 2);
}

TEST(Grades, PerfectIsCleanAndQuickAndCloseHasUnderHalfASecondLeft) {
    TestRun run{setupWith({"spikes"})};
    const auto gradeOf = [&run](const std::function<void()>& typing) {
        run.typeUntil([&] { return run.word().cue == Cue::Waiting; });
        typing();
        return std::pair{run.all<WordDone>().back().grade.value(),
                         run.all<WordDone>().back().chain};
    };
    EXPECT_EQ(gradeOf([&] { run.typeWord(150ms); }), std::pair(Grade::Perfect, 1));
    EXPECT_EQ(gradeOf([&] { run.typeWord(150ms); }), std::pair(Grade::Perfect, 2));
    EXPECT_EQ(gradeOf([&] { run.typeWord(280ms); }), std::pair(Grade::Good, 0));
    EXPECT_EQ(gradeOf([&] {
                  run.type(U" #", 0s);
                  run.typeWord(100ms);
              }),
              std::pair(Grade::Good, 0));
    EXPECT_EQ(gradeOf([&] {
                  run.waitUntil([&] { return run.state().pace.until(run.word().end) < 400ms; });
                  run.typeWord(0s);
              }),
              std::pair(Grade::Close, 0));
    EXPECT_EQ(run.count<Crashed>(), 0);
}

}  // namespace
}  // namespace qd::run
