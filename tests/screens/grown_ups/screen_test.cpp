#include <gmock/gmock.h>

#include "core/text/text_file.hpp"
#include "game/classroom/overview.hpp"
#include "game/classroom/work.hpp"
#include "game/spelling/review.hpp"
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

    void setNewList(const Text& pasted) {
        game.click("Set work");
        game.click("New list");
        game.send(Pasted{pasted});
        game.press(Command::Tab);
        game.type("pets", 0s);
        game.click("Set work");
    }

    /// Ada misses each of the words in a test of the list `pets`.
    void missPets(const std::vector<Text>& words) {
        historyOf(game).chooseProfile("Ada");
        history::SpellingTest test = game::beginSpellingTest(game.context());
        test.list = "pets";
        test.size = static_cast<int>(words.size());
        for (const Text& word : words) {
            test.answers.push_back({.question = {.word = word}, .typed = U"x"});
        }
        saveSpellingTest(game.context(), test);
        historyOf(game).chooseProfile("Player");
    }

    /// Replaces the end of this week's list.
    void retype(int characters, std::string_view text) {
        game.click("Set work");
        game.click("Edit pets");
        game.press(Command::Backspace, characters);
        game.type(text, 0s);
        game.click("Just save");
    }

    std::vector<Text> adasReview() {
        historyOf(game).chooseProfile("Ada");
        std::vector<Text> words;
        for (const auto& card : game::reviewCards(game::spellingBookOf(game.context()))) {
            words.push_back(card.question.word);
        }
        return words;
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

TEST_F(GrownUps, EscapeAsksBeforeTypedNamesAreLost) {
    game.choose("Grown-ups");
    game.click("Add names");
    game.type("Ada", 0s);
    game.press(Command::Escape);
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("1 new name"));
    game.press(Command::Escape);
    game.click("Throw it away");
    EXPECT_EQ(game.screenName(), "grown_ups");
}

TEST_F(GrownUps, AHeadingPutsThoseWhoNeedHelpFirstButNotInTheReport) {
    sprint("Ada", 48_wpm);
    sprint("Cy", 24_wpm);
    game.choose("Grown-ups");
    addNames(U"Ben");
    const auto isAbove = [this](std::string_view one, std::string_view other) {
        return game.placeOf(one).y < game.placeOf(other).y;
    };
    game.press(Command::Tab);
    EXPECT_TRUE(isAbove("Ben", "Ada")) << "He has no minutes";
    game.click("Speed");
    EXPECT_TRUE(isAbove("Cy", "Ada") && isAbove("Ada", "Ben"));
    game.click("Edit");
    EXPECT_TRUE(game.shows("Cy"));
    game.press(Command::Escape);
    EXPECT_TRUE(isAbove("Cy", "Ada"));

    game.click("Report");
    const std::filesystem::path folder = game.all<OpenFolder>().at(0).path;
    const std::string report = readTextFile(folder / "report-2025-03-15.csv");
    EXPECT_LT(report.find("\nAda,"), report.find("\nCy,"));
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

TEST_F(GrownUps, AListIsWrittenAndSetInOneGoAndStaysSetUnderAnotherName) {
    game.choose("Grown-ups");
    setNewList(U"cat\ndog");
    EXPECT_EQ(game.screenName(), "grown_ups");
    game.context().today = [] { return std::chrono::March / 17 / 2025; };
    game.click("Set work");
    game.click("Edit pets");
    game.press(Command::Tab);
    game.type(" 2", 0s);
    game.press(Command::Enter);
    EXPECT_THAT(game.labels(), testing::Contains(testing::StrCaseEq("pets 2")));
    EXPECT_EQ(game::workThisWeek(game.context()).value().lastDay(),
              std::chrono::sys_days{std::chrono::March / 21 / 2025});

    game.restart();
    game.click("This week");
    EXPECT_TRUE(game.shows("dog"));
}

TEST_F(GrownUps, WorkWhoseListHasGoneIsNotOffered) {
    game.choose("Grown-ups");
    setNewList(U"cat\ndog");
    std::filesystem::remove(game.folder().path() / "words" / "pets.txt");
    game.restart();
    EXPECT_FALSE(game.shows("This week"));
}

TEST_F(GrownUps, TheGamesOwnListsShowTheirFirstWordsAndCanBeSet) {
    game.choose("Grown-ups");
    game.click("Set work");
    EXPECT_TRUE(game.shows(", …"));
    game.click("Age 5: short a");
    game.restart();
    EXPECT_TRUE(game.shows("This week"));
}

TEST_F(GrownUps, AWordThatWasWrongInTheListLeavesTheChildrensReviews) {
    game.choose("Grown-ups");
    setNewList(U"cat\ndog\nrabit");
    missPets({U"dog", U"rabit"});
    retype(2, "bit");
    EXPECT_THAT(adasReview(), testing::ElementsAre(U"dog"));
}

TEST_F(GrownUps, AListThatIsWrittenOverLeavesLastWeeksWordsInReview) {
    game.choose("Grown-ups");
    setNewList(U"cat\ndog\nhen");
    missPets({U"dog", U"hen"});
    retype(7, "pony");
    EXPECT_EQ(readTextFile(game.folder().path() / "words" / "pets.txt").find("dog"),
              std::string::npos);
    EXPECT_THAT(adasReview(), testing::ElementsAre(U"dog", U"hen"));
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
