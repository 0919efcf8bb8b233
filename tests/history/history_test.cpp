#include "history/history.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "core/errors.hpp"
#include "core/text/text_file.hpp"
#include "history/csv.hpp"
#include "history/on_disk.hpp"
#include "history/schema.hpp"

namespace qd::history {
namespace {

PlayedRun sprintSoFar(int number, std::size_t keys) {
    PlayedRun run = steadySprint(number, 60_wpm);
    run.result.ending = run::Ending::Unfinished;
    run.result.keys.resize(keys);
    run.result.summary.figures = figuresOf(run.result.keys);
    return run;
}

TEST_F(HistoryOnDisk, AProfileIsTheSameAfterARestart) {
    Profile before;
    {
        History history{folder.path() / "not" / "there" / "yet"};
        for (int number = 0; number < 12; ++number) {
            saveSoFar(history, sprintSoFar(number, 40));
            history.saveEnded(steadySprint(number, Wpm{40.0 + number % 7}));
        }
        history.markSolved("first-light");
        before = history.profile();
    }
    const History again{folder.path() / "not" / "there" / "yet"};
    EXPECT_EQ(again.profile().recent.size(), 12);
    EXPECT_TRUE(again.profile() == before);
    EXPECT_EQ(again.trouble(), std::nullopt);
}

TEST_F(HistoryOnDisk, EveryCheckpointOfARunGoesToOneRow) {
    History history{folder.path()};
    saveSoFar(history, sprintSoFar(1, 20));
    saveSoFar(history, sprintSoFar(1, 70));
    history.waitUntilSaved();
    EXPECT_EQ(ask("SELECT group_concat(keys || ' ' || finished) FROM runs"), "70 0");

    history.saveEnded(steadySprint(1, 60_wpm));
    history.waitUntilSaved();
    EXPECT_EQ(ask("SELECT group_concat(keys || ' ' || finished) FROM runs"), "150 1");
    EXPECT_EQ(ask("SELECT count(*) FROM keystrokes"), "1");
    EXPECT_EQ(ask("SELECT runs FROM days"), "1");
}

TEST_F(HistoryOnDisk, KeepsEveryKeystrokeAndNoRunWithoutOne) {
    PlayedRun run = sprintSoFar(1, 0);
    History history{folder.path()};
    history.saveEnded(run);
    run.token = RunToken{2};
    run.result.keys = {{0ms, U'ё', U'ё', typing::Verdict::Earned},
                       {180ms, U'7', U' ', typing::Verdict::Wrong},
                       {400ms, U' ', U' ', typing::Verdict::Pending}};
    history.saveEnded(run);
    history.waitUntilSaved();
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "1");
    EXPECT_EQ(ask("SELECT log FROM keystrokes"), "0eё\n180w7 \n220p \n");
}

#ifndef _WIN32  // It forks.
TEST_F(HistoryOnDisk, BeingKilledInMidSaveCostsOnlyTheCurrentStretch) {
    const auto playUntilKilled = [this] {
        History history{folder.path()};
        history.saveEnded(steadySprint(1, 60_wpm));
        saveSoFar(history, sprintSoFar(2, 70));
        history.waitUntilSaved();
        // A save that has reached the file but is not committed.
        SQLite::Database halfway = database();
        halfway.exec(
            "PRAGMA cache_size = 1; BEGIN; DELETE FROM runs;"
            "UPDATE keystrokes SET log = zeroblob(200000)");
        return std::raise(SIGKILL);
    };
    EXPECT_EXIT(playUntilKilled(), testing::KilledBySignal(SIGKILL), "");
    ASSERT_TRUE(std::filesystem::exists(file.string() + "-journal"));

    EXPECT_EQ(History{folder.path()}.profile().recent.size(), 2);
    EXPECT_EQ(ask("SELECT group_concat(keys || ' ' || finished) FROM runs"), "150 1,70 0");
}
#endif

TEST_F(HistoryOnDisk, SavingDoesNotWaitForALockedFile) {
    History history{folder.path()};
    history.waitUntilSaved();
    SQLite::Database otherCopy = database();
    otherCopy.exec("BEGIN EXCLUSIVE");

    history.saveEnded(steadySprint(1, 60_wpm));
    EXPECT_EQ(history.profile().records.size(), 1);
    EXPECT_TRUE(history.isSaving());

    otherCopy.exec("COMMIT");
    history.waitUntilSaved();
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "1");
}

TEST_F(HistoryOnDisk, TwoCopiesLoseNoneOfEachOthersRunsRecordsOrPractice) {
    {
        const auto playFrom = [this](int first, Wpm speed) {
            History history{folder.path()};
            for (int number = first; number < first + 5; ++number) {
                history.saveEnded(steadySprint(number, speed));
            }
        };
        const std::jthread fast{playFrom, 0, 80_wpm};
        const std::jthread slow{playFrom, 5, 40_wpm};
    }
    const History history{folder.path()};
    EXPECT_EQ(history.profile().days.at(kFirstDayPlayed).runs, 10);
    EXPECT_EQ(history.profile().records.begin()->second.wpm, 80_wpm);
    EXPECT_EQ(history.profile().records.begin()->second.score, Points{109});
    EXPECT_EQ(history.profile().skillsOn({}).at(U"o").tries,
              5 * (steadySprint(0, 80_wpm).samples.at(U"o").tries +
                   steadySprint(0, 40_wpm).samples.at(U"o").tries));
    EXPECT_EQ(log.str(), "");
}

TEST_F(HistoryOnDisk, AFileOfVersion1IsReadAndAddedTo) {
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v1.sqlite",
                               file);
    History history{folder.path()};
    const Profile& profile = history.profile();
    const Record& sprint = profile.records.at(steadySprint(1, 60_wpm).contest);

    EXPECT_THAT(history.profileNames(), testing::ElementsAre("Player", "Зоя"));
    EXPECT_EQ(profile.recent.size(), 2);
    EXPECT_NEAR(sprint.wpm.value, 59.6, 0.01);
    EXPECT_EQ(sprint.ghost.size(), 149);
    EXPECT_EQ(sprint.ghost.at(2), 577ms);
    EXPECT_TRUE(profile.skillsOn({}).contains(U"e"));
    EXPECT_THAT(profile.solvedLevels, testing::ElementsAre("01-first-light"));

    history.saveEnded(steadySprint(1, 60_wpm));
    history.waitUntilSaved();
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "4");
}

TEST_F(HistoryOnDisk, TheScoresOfVersion1AreKeptAndNeverCompared) {
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v1.sqlite",
                               file);
    const Points old{
        std::stoll(ask("SELECT score FROM records WHERE profile = 'Player' AND mode = 'sprint'"))};
    const PlayedRun slower = steadySprint(1, 30_wpm);
    ASSERT_GT(old, slower.result.summary.score);
    const std::string untouched = bytes();
    EXPECT_THAT(historyAsCsv(folder.path()),
                testing::HasSubstr("," + std::to_string(old.value) + ",1\n"));
    EXPECT_TRUE(bytes() == untouched);

    EXPECT_EQ(History{folder.path()}.profile().records.at(slower.contest).scoreToBeat(),
              std::nullopt);
    History{folder.path()}.saveEnded(slower);

    const Record record = History{folder.path()}.profile().records.at(slower.contest);
    EXPECT_EQ(record.score, slower.result.summary.score);
    EXPECT_EQ(record.oldScore, old);
    EXPECT_NEAR(record.wpm.value, 59.6, 0.01);
    EXPECT_EQ(record.ghost.size(), 149);
    EXPECT_EQ(ask("SELECT group_concat(scoring) FROM runs"), "1,1,1,2");
}

TEST_F(HistoryOnDisk, AFileOfVersion3IsReadWhole) {
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v3.sqlite",
                               file);
    EXPECT_EQ(History{folder.path()}.profile().recent.size(), 5);
    const History history{folder.path(), "Ada"};
    const Profile& profile = history.profile();
    EXPECT_EQ(history.note({Topic::Setting, "font"}), "dyslexic");
    EXPECT_TRUE(profile.skillsOn("qwerty").contains(U"f"));
    EXPECT_FALSE(profile.lessons.empty());
    ASSERT_EQ(profile.spelling.tests.size(), 1);
    EXPECT_EQ(profile.spelling.tests.front().answers.at(0).typed, U"friexd");
}

TEST_F(HistoryOnDisk, AFileOfVersion2IsReadWhole) {
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v2.sqlite",
                               file);
    const History history{folder.path()};
    const Profile& profile = history.profile();
    EXPECT_THAT(history.profileNames(), testing::ElementsAre("Player", "Зоя"));
    EXPECT_EQ(profile.recent.size(), 5);
    EXPECT_EQ(profile.progress.act("1-1").medals.size(), 3);
    EXPECT_TRUE(profile.progress.mission("first-words").done);
    EXPECT_THAT(profile.progress.swapped, testing::ElementsAre("first-jumps"));
    EXPECT_EQ(profile.progress.outfit.trail, Trail::Leaves);
    EXPECT_GT(profile.records.at(steadySprint(1, 60_wpm).contest).oldScore, Points{});
    ASSERT_EQ(profile.dailies.size(), 1);
    EXPECT_EQ(profile.dailies.begin()->second.value_or(DailyScore{}).score,
              profile.records.at({.mode = Mode::Daily, .words = "english"}).scoreToBeat());
    EXPECT_EQ(history.trouble(), std::nullopt);
}

TEST_F(HistoryOnDisk, AMigrationAppliesOnlyTheMissingStepsAndAllOrNone) {
    storeRuns(2);
    std::vector<const char*> steps{migrations().begin(), migrations().end()};
    steps.insert(steps.end(), {"ALTER TABLE runs ADD COLUMN mood DEFAULT 'glad'", "NOT SQL"});
    SQLite::Database old = database();
    const std::string before = bytes();

    EXPECT_THROW(migrate(old, steps), SQLite::Exception);
    EXPECT_TRUE(bytes() == before);

    steps.pop_back();
    migrate(old, steps);
    EXPECT_EQ(ask("SELECT group_concat(mood) FROM runs"), "glad,glad");
    EXPECT_EQ(ask("PRAGMA user_version"), std::to_string(steps.size()));
}

TEST_F(HistoryOnDisk, ProfilesAreApartAndOnlyAChoiceInTheGameIsRemembered) {
    storeRuns(1);
    History{folder.path(), "Ada"}.saveEnded(steadySprint(7, 30_wpm));
    EXPECT_EQ(History{folder.path()}.profileName(), "Player");

    History{folder.path()}.chooseProfile(" ADA ");
    const History history{folder.path()};
    EXPECT_THAT(history.profileNames(), testing::ElementsAre("Ada", "Player"));
    EXPECT_EQ(history.profile().recentSpeed("english"), 30_wpm);
}

TEST_F(HistoryOnDisk, TwoCopiesThatMakeOneNameInTwoCasesMakeOneProfile) {
    {
        History one{folder.path(), "Änn"};
        History other{folder.path(), "änn"};
        one.saveEnded(steadySprint(1, 60_wpm));
        one.waitUntilSaved();
        other.chooseProfile("änn");
        other.saveEnded(steadySprint(2, 60_wpm));
    }
    EXPECT_EQ(ask("SELECT group_concat(name) FROM profiles"), "Änn");
    EXPECT_EQ(History{folder.path()}.profile().recent.size(), 2);
}

TEST_F(HistoryOnDisk, AGreekNameIsOneProfileWithEitherSigma) {
    History{folder.path(), "ΝΙΚΟΣ"}.saveEnded(steadySprint(1, 60_wpm));
    EXPECT_EQ(History(folder.path(), "Νικος").profile().recent.size(), 1);
}

TEST_F(HistoryOnDisk, TheTwoTurkishIsMakeTwoNames) {
    History{folder.path(), "Sıla"}.saveEnded(steadySprint(1, 60_wpm));
    EXPECT_EQ(History(folder.path(), "SILA").profile().recent.size(), 1);
    EXPECT_EQ(History(folder.path(), "Sila").profile().recent.size(), 0);
}

TEST_F(HistoryOnDisk, BothCasesOfANameThatAreAlreadyThereStayWithinReach) {
    History{folder.path(), "Ann"}.saveEnded(steadySprint(1, 60_wpm));
    database().exec("INSERT INTO profiles (name) VALUES ('ann')");
    EXPECT_EQ(History(folder.path(), "Ann").profile().recent.size(), 1);
    EXPECT_EQ(History(folder.path(), "ann").profile().recent.size(), 0);
}

TEST(ProfileNames, BlankLongAndUnreadableOnesAreRefused) {
    for (const std::string& name : {std::string{"  "}, std::string(25, 'a'), {"a\nb"}, {"\xE9"}}) {
        EXPECT_THROW(History(std::nullopt, name), BadInput) << name;
    }
}

TEST_F(HistoryOnDisk, TheExportHasARowForEachRunAndNoFormula) {
    PlayedRun left = sprintSoFar(2, 51);
    left.contest.words = "@SUM(A1),\"x\"";
    left.seed = Seed{18'446'744'073'709'551'615ULL};
    History{folder.path(), "=1+1"}.saveEnded(steadySprint(1, 60_wpm));
    History{folder.path(), "x'); DROP TABLE runs;--"}.saveEnded(left);

    EXPECT_EQ(historyAsCsv(folder.path()),
              "profile,started,mode,difficulty,list,length,seed,practice,finished,seconds,wpm,raw,"
              "accuracy,consistency,keys,errors,words,crashes,pauses,score,scoring\n"
              "'=1+1,2025-01-01T02:24:00Z,sprint,normal,english,30,1,0,1,30.0,60.0,60.0,100.0,"
              "100.0,150,0,0,0,0,101,2\n"
              "\"x'); DROP TABLE runs;--\",2025-01-01T04:48:00Z,sprint,normal,"
              "\"'@SUM(A1),\"\"x\"\"\",30,18446744073709551615,0,0,10.0,61.2,61.2,100.0,100.0,51,0,"
              "0,0,0,102,2\n");
}

TEST_F(HistoryOnDisk, ExportingNoHistoryGivesTheHeaderAndMakesNoFile) {
    EXPECT_EQ(linesOf(historyAsCsv(folder.path())).size(), 1);
    EXPECT_FALSE(exists(file));
}

TEST(Records, TheGhostIsTheFastestRunOfTheSameContest) {
    Profile profile;
    PlayedRun longer = steadySprint(4, 90_wpm);
    longer.contest.length = 60s;
    for (const PlayedRun& run :
         {steadySprint(1, 40_wpm), steadySprint(2, 60_wpm), steadySprint(3, 50_wpm), longer}) {
        profile.add(run);
    }
    const PlayedRun best = steadySprint(2, 60_wpm);
    EXPECT_EQ(profile.records.at(best.contest).ghost, best.result.ghost);
    EXPECT_EQ(profile.records.at(best.contest).score, Points{103});
}

TEST(Records, NeedAWholeRunOfRealTypingWithAtMostTwoPauses) {
    const auto barIf = [](auto change) {
        PlayedRun run = steadySprint(1, 12_wpm);
        change(run);
        return whyNoRecord(run);
    };
    EXPECT_EQ(barIf([](PlayedRun& run) { run.result.pauses = 2; }), std::nullopt);
    EXPECT_EQ(barIf([](PlayedRun& run) { run.result.pauses = 3; }), NoRecordReason::Paused);
    EXPECT_EQ(barIf([](PlayedRun& run) {
                  run = steadySprint(1, 120_wpm);
                  run.result.keys.resize(360, {29s, U'x', U'a', typing::Verdict::Wrong});
              }),
              NoRecordReason::HeldKey);
    EXPECT_EQ(barIf([](PlayedRun& run) { run.practice = true; }), NoRecordReason::Practice);
    EXPECT_EQ(barIf([](PlayedRun& run) { run.result.ending = {}; }), NoRecordReason::LeftEarly);
    EXPECT_EQ(barIf([](PlayedRun& run) { run.result.keys.resize(9); }), NoRecordReason::NotTyping);
    EXPECT_EQ(barIf([](PlayedRun& run) { run.result.summary.figures.accuracy = {59.0}; }),
              NoRecordReason::NotTyping);
}

TEST(RecentSpeed, IsTheMedianOfTheLastFiveRunsOnTheSameWords) {
    Profile profile;
    EXPECT_EQ(profile.recentSpeed("english"), std::nullopt);
    for (const Wpm speed : {20_wpm, 20_wpm, 20_wpm, 48_wpm, 120_wpm, 50_wpm, 12_wpm, 60_wpm}) {
        profile.add(steadySprint(1, speed));
    }
    PlayedRun foreign = steadySprint(2, 24_wpm);
    foreign.contest.words = "russian";
    profile.add(foreign);
    EXPECT_NEAR(profile.recentSpeed("english")->value, 50.0, 1e-9);
    EXPECT_NEAR(profile.recentSpeed("russian")->value, 24.0, 1e-9);
}

}  // namespace
}  // namespace qd::history
