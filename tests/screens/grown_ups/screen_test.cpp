#include <gmock/gmock.h>

#include "core/text_file.hpp"
#include "game/classroom/overview.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::HasSubstr;

class GrownUps : public testing::Test {
protected:
    void addNames(const Text& pasted) {
        game.click("Add names");
        game.send(Pasted{pasted});
        game.press(Command::Tab);
    }

    /// On Saturday 15 March, unless it is some days before.
    void sprint(const std::string& name, Wpm speed, int daysAgo = 0) {
        history::PlayedRun run = steadySprint(++runs_, speed);
        run.day = std::chrono::sys_days{game.context().today()} - std::chrono::days{daysAgo};
        historyOf(game).chooseProfile(name);
        historyOf(game).saveEnded(run);
    }

    void edit(std::string_view name, std::string_view item) {
        game.click(name);
        game.click("Edit");
        game.click(item);
    }

    std::vector<std::string> namesAfterRestart() {
        game.restart();
        std::vector<std::string> names = historyOf(game).profileNames();
        std::ranges::sort(names);
        return names;
    }

    TestGame game;

private:
    int runs_{};
};

TEST_F(GrownUps, AClassIsAddedByPastingItsNames) {
    game.choose("Grown-ups");
    addNames(U"Name\n1.\tAda\tLane\n\n2.\tBen\n");
    EXPECT_TRUE(game.shows("Ada Lane"));
    addNames(U"ben, Cy");
    EXPECT_THAT(namesAfterRestart(), testing::ElementsAre("Ada Lane", "Ben", "Cy", "Player"));
}

TEST_F(GrownUps, TwoChildrenOfOneNameAreNotMadeOne) {
    game.choose("Grown-ups");
    addNames(U"Ada\nSam\nsam");
    EXPECT_EQ(game.screenName(), "class_list");
    EXPECT_TRUE(game.shows("is there twice"));
    EXPECT_THAT(namesAfterRestart(), testing::ElementsAre("Player"));
}

TEST_F(GrownUps, ItShowsMinutesSinceMondayAndSpeedWithItsTrend) {
    sprint("Ada", 24_wpm, 7);
    sprint("Ada", 24_wpm, 6);
    for (int run = 0; run < 3; ++run) {
        sprint("Ada", 48_wpm, 5 - run);
    }
    const game::Pupil ada = game::overviewOf(game.context()).pupils.at(0);
    EXPECT_EQ(ada.thisWeek, 90s);
    game.choose("Grown-ups");
    EXPECT_THAT(game.labels(), testing::IsSupersetOf({"Ada", "2", "48 wpm", "↑24", "100%"}));
}

TEST_F(GrownUps, ARenamedProfileKeepsAllThatItHad) {
    sprint("Ada", 40_wpm);
    sprint("Ol", 30_wpm);
    const history::Profile before = historyOf(game).profile();
    game.choose("Grown-ups");
    edit("Ol", "Rename");
    game.press(Command::Backspace, 2);
    game.type("ADA", 0s);
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("already a profile called Ada"));
    game.press(Command::Backspace, 3);
    game.type("Olivia", 0s);
    game.press(Command::Enter);

    EXPECT_THAT(namesAfterRestart(), testing::Not(testing::Contains("Ol")));
    EXPECT_EQ(historyOf(game).profileName(), "Olivia");
    EXPECT_EQ(historyOf(game).profile().records, before.records);
}

TEST_F(GrownUps, MergingSaysWhatWillGoAndKeepsEveryRun) {
    sprint("Olivia", 24_wpm);
    sprint("Ol", 48_wpm);
    game.choose("Grown-ups");
    edit("Ol", "Merge into another profile");
    game.click("Olivia");
    EXPECT_TRUE(game.shows("The profile Ol will go, with its settings. Olivia gets its 1 run"));
    game.click("Yes, merge them");
    EXPECT_EQ(game.screenName(), "grown_ups");
    EXPECT_EQ(historyOf(game).profileName(), "Olivia");
    EXPECT_EQ(historyOf(game).profile().recent.size(), 2);
    EXPECT_THAT(namesAfterRestart(), testing::Not(testing::Contains("Ol")));
}

TEST_F(GrownUps, DeletingNeedsMoreThanEnter) {
    sprint("Ada", 40_wpm);
    game.context().followProfile();
    game.context().settingsFile.change("difficulty", "hard");
    game.choose("Grown-ups");
    edit("Ada", "Delete");
    EXPECT_TRUE(game.shows("1 run, 1 record"));
    game.press(Command::Enter);
    EXPECT_EQ(historyOf(game).profile().recent.size(), 1);

    game.click("Delete");
    game.click("Yes, delete it");
    EXPECT_EQ(game.context().settings.difficulty, Difficulty::Normal);
    EXPECT_THAT(namesAfterRestart(), testing::ElementsAre("Player"));
}

TEST_F(GrownUps, WorkStandsFirstOnEveryTitleForAWeek) {
    game.folder().write("words/pets.txt", "cat\ndog\n");
    game.choose("Grown-ups");
    game.click("Set work");
    game.click("pets");
    addNames(U"Ada");
    game.restart();
    game.click("Ada");
    game.press(Command::Enter);
    EXPECT_THAT(game.screenName(), HasSubstr("spelling"));
    EXPECT_THAT(game.labels(), testing::Contains(testing::StrCaseEq("pets")));

    game.press(Command::Escape);
    for (const int day : {21, 22}) {
        game.context().today = [day] { return std::chrono::March / day / 2025; };
        game.wait(kTick);
        EXPECT_EQ(game.shows("This week"), day == 21);
    }
}

TEST_F(GrownUps, TheButtonSavesBothReportsAndShowsTheirFolder) {
    sprint("Ada", 48_wpm);
    game.choose("Grown-ups");
    game.click("Report");
    const std::filesystem::path folder = game.all<OpenFolder>().at(0).path;
    EXPECT_THAT(readTextFile(folder / "report-2025-03-15.csv"), HasSubstr("\nAda,1,48,,100,"));
    EXPECT_THAT(readTextFile(folder / "report-2025-03-15.html"), HasSubstr("<h2>Ada</h2>"));
}

TEST_F(GrownUps, ADamagedHistoryIsSaidAndTheGamePlaysOn) {
    game.stop();
    game.folder().write("history.sqlite", "This is no database, and never has been one.");
    game.restart();
    game.choose("Grown-ups");
    EXPECT_EQ(game.screenName(), "title");
    EXPECT_TRUE(game.context().notice.isShown());
    game.choose("Profile");
    EXPECT_TRUE(game.shows("Player"));
}

TEST_F(GrownUps, AnotherComputersHistoryIsFoundAndImported) {
    const TemporaryFolder stick;
    history::History{stick.path() / "room 2", "Ben"}.saveEnded(steadySprint(7, 36_wpm));
    game.choose("Grown-ups");
    game.click("Import");
    game.send(Pasted{U'"' + toText(stick.path().string()) + U'"'});
    game.click("room 2");
    game.click("history.sqlite");
    EXPECT_TRUE(game.shows("Imported 1 new run and 1 new profile"));
    EXPECT_TRUE(game.shows("36 wpm"));
}

}  // namespace
}  // namespace qd::screens
