#include <gmock/gmock.h>

#include "game/lessons/word_stock.hpp"
#include "game/lists.hpp"
#include "game/races/entry.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

void expectBestAndRacesUnder(const std::string& name, TestGame& game) {
    history::PlayedRun best = steadySprint(1, 60_wpm);
    best.contest = {.mode = Mode::Endless, .words = name};
    best.result.summary.score = Points{900'000};
    historyOf(game).saveEnded(best);
    game.restart();
    EXPECT_TRUE(game.shows("Best 900,000"));
    EXPECT_EQ(toUtf8(listNameFor(game.context(), game.context().flags)), name);
}

void expectGermanEverywhere(TestGame& game) {
    expectBestAndRacesUnder("german", game);
    Context& context = game.context();
    EXPECT_EQ(std::ranges::count(wordStockFor(context, context.flags).words, U"und"), 1);
}

class NameOfAList : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(AsPeopleWriteIt, NameOfAList,
                         testing::Values("german", "German", "Deutsch", "GERMAN.TXT"));

TEST_P(NameOfAList, InTheSettingsReachesRecordsLessonsAndRaces) {
    TestGame game{{}, "[GAME]\nwords = " + GetParam() + '\n'};
    expectGermanEverywhere(game);
}

TEST_P(NameOfAList, InAFlagReachesRecordsLessonsAndRaces) {
    TestGame game;
    game.arrange = [](game::GameSetup& setup) { setup.flags.words = GetParam(); };
    expectGermanEverywhere(game);
}

struct OddName {
    std::string playersFile;
    std::string setting;
    std::string recorded;
    std::string shown;
};

TEST(NameInTheRecords, IsFoundAgainAfterADotOrAClash) {
    for (const OddName& name : {OddName{"Week 3.1.txt", "Week 3.1", "Week 3.1", "Week 3.1"},
                                OddName{"St. Anne.csv", "st. anne", "St. Anne", "St. Anne"},
                                OddName{"polish.txt", "polish-built-in", "polish", "polski"},
                                OddName{"french.txt", "french.txt", "french", "français"}}) {
        SCOPED_TRACE(name.setting);
        TestGame game;
        game.stop();
        game.folder().write("words/" + name.playersFile, "wax\nshine\ncloth\n");
        game.folder().write("settings.ini", "[GAME]\nwords = " + name.setting + '\n');
        game.restart();
        ASSERT_EQ(listFor(game.context(), {})->name, name.recorded);

        expectBestAndRacesUnder(name.recorded, game);
        game.click("Learn");
        EXPECT_TRUE(game.shows(name.shown));
    }
}

}  // namespace
}  // namespace qd::screens
