#include "screens/progress/screen.hpp"

#include <gmock/gmock.h>

#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

TEST(ProgressScreen, GrowsFromNoRunsToMoreThanAreRecent) {
    TestGame game;
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("no runs yet"));
    game.press(Command::Escape);

    historyOf(game).saveEnded(steadySprint(0, 24_wpm));
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("24 WPM"));
    game.press(Command::Escape);

    for (int number = 1; number < 240; ++number) {
        historyOf(game).saveEnded(steadySprint(number, number < 120 ? 24_wpm : 48_wpm));
    }
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("240 runs · 2 h 0 min"));
    EXPECT_TRUE(game.shows("FROM 24 TO 48 WPM"));
    EXPECT_TRUE(game.shows("24 Jan 2025"));
    EXPECT_TRUE(game.shows("30 seconds"));
    game.press(Command::Tab);
    EXPECT_TRUE(game.shows("FROM 48 TO 48 WPM"));
}

TEST(ProgressScreen, IsFilteredByModeAndByKindOfTest) {
    TestGame game;
    for (int number = 0; number < 9; ++number) {
        history::PlayedRun run = steadySprint(number, Wpm{24.0 * (1 + number % 3)});
        if (number % 3 == 1) {
            run.contest = {.mode = Mode::Sprint, .words = "english/count=25/punctuation"};
        } else if (number % 3 == 2) {
            run.contest = {.mode = Mode::Endless, .words = "english"};
        }
        historyOf(game).saveEnded(run);
    }
    game.restart();
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("Every run"));
    EXPECT_TRUE(game.shows("9 runs ago"));

    std::vector<std::string> seen;
    for (int filter = 0; filter < 4; ++filter) {
        game.press(Command::Right);
        const auto labels = game.labels();
        const auto speed = std::ranges::find(labels, "SPEED");
        ASSERT_NE(speed, labels.end());
        seen.push_back(*(speed - 1) + ": " + *(speed + 1));
        EXPECT_EQ(game.shows("Endless"), seen.back().starts_with("Endless"));
    }
    EXPECT_THAT(seen, testing::UnorderedElementsAre("Endless: FROM 72 TO 72 WPM",
                                                    testing::StartsWith("Every test: "),
                                                    "english · punctuation: FROM 48 TO 48 WPM",
                                                    "english: FROM 24 TO 24 WPM"));
}

TEST(ProgressScreen, DrillsTheWeakestKeyOnceThereIsOne) {
    TestGame game;
    game.choose("Progress");
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "progress");
    EXPECT_FALSE(game.shows("Practise"));

    game.restart(game::RunRequest{.mode = Mode::Sprint, .test = {.plain = true}});
    while (game.screenName() != "results") {
        const char32_t key = nextKeyOf(game);
        game.wait(key == U'r' ? 400ms : 96ms);
        game.send(Typed{key});
    }
    game.restart();
    game.choose("Progress");
    game.click("Practise slow keys");
    playToResults(game, 300_wpm);

    EXPECT_TRUE(game.shows("PRACTICE"));
    EXPECT_THAT(wordsTypedIn(game), testing::SizeIs(testing::Gt(30)));
    EXPECT_THAT(wordsTypedIn(game), testing::Each(testing::HasSubstr("r")));
}

TEST(ProgressScreen, MarksAnOldScoreWhichNoRunIsComparedWith) {
    TestGame game;
    game.stop();
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v1.sqlite",
                               history::historyFileIn(game.folder().path()),
                               std::filesystem::copy_options::overwrite_existing);
    game.restart();
    const Points old =
        historyOf(game).profile().records.at(steadySprint(1, 60_wpm).contest).oldScore;
    game.choose("Progress");
    EXPECT_TRUE(game.shows("old " + toUtf8(ui::points(old))));

    game.restart(game::RunRequest{.mode = Mode::Sprint});
    playToResults(game, 120_wpm);
    EXPECT_EQ(game.count<BestScorePassed>(), 0);
    EXPECT_FALSE(game.shows("HIGH SCORE"));
    EXPECT_TRUE(game.shows("NEW BEST +"));
}

}  // namespace
}  // namespace qd::screens
