#include <gmock/gmock.h>

#include "game/lessons/word_stock.hpp"
#include "game/races/entry.hpp"
#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

void expectGermanEverywhere(TestGame& game) {
    history::PlayedRun best = steadySprint(1, 60_wpm);
    best.contest = {.mode = Mode::Endless, .words = "german"};
    best.result.summary.score = Points{900'000};
    historyOf(game).saveEnded(best);
    game.restart();
    EXPECT_TRUE(game.shows("Best 900,000"));

    Context& context = game.context();
    EXPECT_EQ(std::ranges::count(wordStockFor(context, context.flags).words, U"und"), 1);
    EXPECT_EQ(toUtf8(listNameFor(context, context.flags)), "german");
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

}  // namespace
}  // namespace qd::screens
