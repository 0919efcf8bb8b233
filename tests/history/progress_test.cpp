#include <gmock/gmock.h>

#include <csignal>

#include "history/on_disk.hpp"

namespace qd::history {
namespace {

PlayedRun runWithRings(int number, int rings, bool done = false) {
    PlayedRun run = steadySprint(number, 60_wpm);
    run.missions = {{"rings-500", rings, done}};
    return run;
}

PlayedRun tryAtAct(int number, Medals medals, Wpm speed, Percent accuracy) {
    PlayedRun run = steadySprint(number, speed);
    run.isAct = true;
    const bool failed = medals.empty();
    run.actTry = {"1-1", std::move(medals), speed, accuracy, failed};
    return run;
}

TEST_F(HistoryOnDisk, MedalsAddUpOverTriesAndAFinishEndsTheFailures) {
    History history{folder.path()};
    history.saveEnded(tryAtAct(1, {}, 70_wpm, {99.0}));
    history.saveEnded(tryAtAct(2, {Medal::Finish, Medal::Goal}, 50_wpm, {90.0}));
    history.saveEnded(tryAtAct(3, {Medal::Finish, Medal::Clean}, 40_wpm, {97.0}));
    history.saveEnded(tryAtAct(4, {}, 70_wpm, {99.0}));
    history.waitUntilSaved();

    const ActRecord expected{{Medal::Finish, Medal::Clean, Medal::Goal}, 50_wpm, {97.0}, 1};
    EXPECT_EQ(history.profile().progress.act("1-1"), expected);
    EXPECT_EQ(History{folder.path()}.profile().progress.act("1-1"), expected);
    EXPECT_EQ(ask("SELECT count(*) FROM records"), "0");
}

TEST_F(HistoryOnDisk, ProgressIsTheSameAfterARestartAndIsOneProfilesAlone) {
    History history{folder.path()};
    saveSoFar(history, runWithRings(1, 30));
    history.saveEnded(runWithRings(1, 80));
    history.saveEnded(runWithRings(2, 50));
    for (const char* const mission : {"first-rolls", "first-dare", "first-rolls"}) {
        history.swapMission(mission);
    }
    history.chooseOutfit({Runner::Moss, Trail::Stars});
    history.waitUntilSaved();

    const Progress& progress = history.profile().progress;
    EXPECT_EQ(progress.mission("rings-500"), (MissionRecord{.total = 130, .best = 80, .runs = 2}));
    EXPECT_THAT(progress.swapped, testing::ElementsAre("first-dare", "first-rolls"));
    EXPECT_EQ(History{folder.path()}.profile().progress, progress);
    EXPECT_EQ(History(folder.path(), "Ada").profile().progress, Progress{});
}

#ifndef _WIN32  // It forks.
TEST_F(HistoryOnDisk, BeingKilledKeepsMedalsAndCountsTheLastCheckpointOnce) {
    const auto playUntilKilled = [this] {
        History history{folder.path()};
        history.saveEnded(tryAtAct(1, {Medal::Finish}, 60_wpm, {90.0}));
        history.saveEnded(runWithRings(2, 400));
        saveSoFar(history, runWithRings(3, 40));
        history.waitUntilSaved();
        saveSoFar(history, runWithRings(3, 100, true));
        history.waitUntilSaved();
        return std::raise(SIGKILL);
    };
    EXPECT_EXIT(playUntilKilled(), testing::KilledBySignal(SIGKILL), "");

    const Progress progress = History{folder.path()}.profile().progress;
    EXPECT_TRUE(progress.act("1-1").isFinished());
    EXPECT_EQ(progress.mission("rings-500"), (MissionRecord{500, 400, 2, true}));
}
#endif

TEST_F(HistoryOnDisk, TwoCopiesLoseNoneOfEachOthersProgress) {
    {
        History first{folder.path()};
        History second{folder.path()};
        first.saveEnded(tryAtAct(1, {Medal::Finish, Medal::Goal}, 60_wpm, {90.0}));
        second.saveEnded(tryAtAct(2, {Medal::Finish, Medal::Clean}, 40_wpm, {98.0}));
        first.saveEnded(runWithRings(3, 70));
        second.saveEnded(runWithRings(4, 20));
    }
    const Progress progress = History{folder.path()}.profile().progress;
    EXPECT_EQ(progress.act("1-1").medals.size(), 3);
    EXPECT_EQ(progress.mission("rings-500").total, 90);
}

TEST_F(HistoryOnDisk, AFileOfVersion1StartsTheAdventureAndKeepsIt) {
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v1.sqlite",
                               file);
    EXPECT_EQ(History{folder.path()}.profile().progress, Progress{});
    History{folder.path()}.saveEnded(tryAtAct(1, {Medal::Finish}, 60_wpm, {90.0}));
    History{folder.path()}.saveEnded(runWithRings(2, 70));

    const History history{folder.path()};
    EXPECT_TRUE(history.profile().progress.act("1-1").isFinished());
    EXPECT_EQ(history.profile().progress.mission("rings-500").total, 70);
    EXPECT_EQ(history.profile().recent.size(), 4);
    EXPECT_EQ(history.trouble(), std::nullopt);
}

TEST(HistoryInMemory, KeepsProgressForTheSittingAcrossAChangeOfProfile) {
    History history{std::nullopt};
    history.saveEnded(tryAtAct(1, {Medal::Finish}, 60_wpm, {90.0}));
    history.chooseProfile("Ada");
    EXPECT_EQ(history.profile().progress, Progress{});
    history.chooseProfile(kFirstProfile);
    EXPECT_TRUE(history.profile().progress.act("1-1").isFinished());
}

}  // namespace
}  // namespace qd::history
