#include <gmock/gmock.h>

#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::IsEmpty;
using testing::UnorderedElementsAre;

/// The labels that follow a card's heading.
std::vector<std::string> labelsAfter(TestGame& game, std::string_view heading) {
    const std::vector<std::string> labels = game.labels();
    return {std::ranges::find(labels, heading), labels.end()};
}

enum class Flaw : std::uint8_t { Slow, Wrong };

class TwoWeakLetters : public testing::TestWithParam<std::tuple<Flaw, const char*>> {};
INSTANTIATE_TEST_SUITE_P(CommonAndRare, TwoWeakLetters,
                         testing::Combine(testing::Values(Flaw::Slow, Flaw::Wrong),
                                          testing::Values("et", "bk")));

TEST_P(TwoWeakLetters, AreShownAndComeTwiceAsOftenInTheNextRun) {
    const Flaw flaw = std::get<0>(GetParam());
    const std::string letters = std::get<1>(GetParam());
    TestGame game{game::RunRequest{.mode = Mode::Sprint, .sprintLength = 120s}};
    for (int tries = 0; game.screenName() != "results";) {
        const char32_t key = nextKeyOf(game);
        const bool isWeak = toText(letters).find(key) != Text::npos;
        if (isWeak && flaw == Flaw::Slow) {
            game.wait(200ms);
        } else if (isWeak && ++tries % 3 == 0) {
            game.type("#");
        }
        game.send(Typed{key});
        game.wait(200ms);
    }
    game.wait(1s);
    game.press(Command::Right);
    // Each row is a key, its time and its slips.
    const std::vector<std::string> rows = labelsAfter(game, "SLIPS");
    EXPECT_THAT(rows.at(1) + rows.at(4), UnorderedElementsAre(letters[0], letters[1]));

    const game::RunRequest next{.pace = 30_wpm, .difficulty = Difficulty::Relaxed};
    TestGame stranger{next};
    game.restart(next);
    typeRibbonFor(stranger, 300s);
    typeRibbonFor(game, 300s);
    EXPECT_GE(shareOfLetters(game, letters), 2.0 * shareOfLetters(stranger, letters));
}

TEST(Results, LateTypingDoesNotDismissThem) {
    TestGame game{game::RunRequest{.pace = 120_wpm}};
    ASSERT_TRUE(game.playUntil([&] { return game.count<RunEnded>() > 0; }, 12_wpm));
    while (game.screenName() != "results") {
        game.type("x", kTick);
    }

    game.type("mp ");
    for (const Command key : {Command::Enter, Command::Tab, Command::Escape}) {
        game.press(key);
    }
    game.type("and r p q then some more ");

    EXPECT_EQ(game.screenName(), "results");
    EXPECT_TRUE(game.shows("GAME OVER"));
}

TEST(Results, EnterRetriesAgainstTheGhostAndEscapeLeaves) {
    TestGame game{shortSprint()};
    typeRibbonFor(game, 2s);
    EXPECT_FALSE(game.scene().stage->ghost);
    playToResults(game);
    EXPECT_TRUE(game.shows("TIME UP!"));

    game.press(Command::Enter);
    typeRibbonFor(game, 2s);
    EXPECT_TRUE(game.scene().stage->ghost);
    playToResults(game, 100_wpm);
    EXPECT_TRUE(game.shows("NEW BEST +"));

    game.click("Next");
    playToResults(game, 50_wpm);
    EXPECT_FALSE(game.shows("NEW BEST"));
    EXPECT_EQ(storedRunsOf(game).size(), 3);

    game.press(Command::Escape);
    EXPECT_EQ(game.screenName(), "title");
}

TEST(Results, PractiseDrillsTheMissedWordAndEnterGoesBackToTheMode) {
    TestGame game{shortSprint()};
    const std::string missed = toUtf8(game.scene().hud->ribbon.words.at(0).text);
    game.type(missed.substr(0, 1) + "#");
    playToResults(game);
    game.press(Command::Right);
    EXPECT_THAT(labelsAfter(game, "MISSED WORDS"), testing::Contains(missed));

    game.game().events().clear();
    game.type("p");
    playToResults(game, 120_wpm);
    EXPECT_GE(std::ranges::count(wordsTypedIn(game), missed), 2);
    EXPECT_TRUE(game.shows("PRACTICE"));
    EXPECT_EQ(historyOf(game).profile().records.size(), 1);

    game.press(Command::Enter);
    playToResults(game);
    EXPECT_TRUE(game.shows("15 SECONDS"));
}

TEST(Results, AfterARunForScoreTabPlaysAgainAndALetterPractises) {
    TestGame game{game::RunRequest{}};
    typeRibbonFor(game, 3s);
    endTheRun(game);
    game.type("p");
    playToResults(game, 200_wpm);
    EXPECT_TRUE(game.shows("PRACTICE"));

    for (int again = 0; again < 2; ++again) {
        game.press(Command::Tab);
        game.press(Command::Enter);
        ASSERT_EQ(game.screenName(), "play");
        EXPECT_EQ(game.scene().hud.value().lives, 3);
        typeRibbonFor(game, 1s);
        endTheRun(game);
    }
}

TEST(Results, TabPractisesAfterAList) {
    TestGame game;
    game.restart(game::RunRequest{.mode = Mode::List,
                                  .text = game.folder().write("text.txt", "red fox runs home")});
    playToResults(game);
    game.press(Command::Tab);
    playToResults(game, 200_wpm);
    EXPECT_TRUE(game.shows("PRACTICE"));
}

TEST(Results, GiveTheAccuracyThatTheRunShowedAndOnePeakOnBothPages) {
    TestGame game;
    game.restart(game::RunRequest{.mode = Mode::List,
                                  .text = game.folder().write("text.txt", "red fox runs home")});
    // 17 of 21 keys are 80.95%.
    game.type("r#ed f#ox r#uns h#ome", 400ms);
    playToResults(game);
    EXPECT_TRUE(game.shows("80%"));

    game.restart(game::RunRequest{.mode = Mode::Sprint, .test = {.count = 10, .plain = true}});
    game.playUntil([] { return false; }, 200_wpm, 1s);
    playToResults(game, 40_wpm);
    const auto peak = [&game] {
        std::vector<std::string> labels = game.labels();
        std::erase_if(labels, [](const std::string& label) { return !label.starts_with("peak"); });
        return labels.at(0);
    };
    const std::string first = peak();
    game.press(Command::Right);
    EXPECT_EQ(peak(), first);
}

TEST(Results, SayWhereTheScoreCameFromAndHowNearTheBestWas) {
    TestGame game;
    history::PlayedRun best = steadySprint(1, 60_wpm);
    best.contest = {.mode = Mode::Endless, .words = "english"};
    best.result.summary.score = Points{900'000};
    historyOf(game).saveEnded(best);
    game.restart();
    EXPECT_TRUE(game.shows("Best 900,000"));
    EXPECT_EQ(game.setupFor({}).bestScore, Points{900'000});
    EXPECT_EQ(game.setupFor({.difficulty = Difficulty::Hard}).bestScore, std::nullopt);

    game.press(Command::Enter);
    typeRibbonFor(game, 25s);
    endTheRun(game);
    const std::int64_t score = game.all<RunEnded>().at(0).summary.score.value;
    std::int64_t sum = 0;
    for (const char* const part : {"Words", "Moves", "Fights", "Rings", "Rushes", "Choices"}) {
        std::string digits = labelsAfter(game, part).at(1);
        std::erase(digits, ',');
        sum += std::stoll(digits);
    }
    EXPECT_EQ(sum, score);
    EXPECT_TRUE(game.shows(toUtf8(ui::points(Points{900'000 - score})) + " SHORT OF YOUR BEST"));

    EXPECT_FALSE(game.shows("WEAKEST KEYS"));
    game.press(Command::Right);
    EXPECT_TRUE(game.shows("WEAKEST KEYS"));
}

TEST(Results, AHeldKeySetsNoRecord) {
    for (const char held : {' ', 'e', 'a'}) {
        TestGame game;
        game::RunRequest request = shortSprint();
        if (held == 'a') {
            request.words = game.folder().write("one.txt", "a\n").string();
        }
        game.restart(request);
        game.send(*game.game().screen().suggestion());
        game.type(std::string(900, held), 32ms);

        EXPECT_EQ(game.screenName(), "results") << held;
        EXPECT_FALSE(game.shows("NEW BEST")) << held;
        EXPECT_THAT(historyOf(game).profile().records, IsEmpty()) << held;
        EXPECT_EQ(historyOf(game).profile().recentSpeed("english"), std::nullopt) << held;
    }
}

TEST(Results, AThirdPauseCostsTheRecordAndSaysSo) {
    TestGame game{shortSprint()};
    for (int pause = 0; pause < 3; ++pause) {
        typeRibbonFor(game, 2s);
        game.press(Command::Escape);
        EXPECT_EQ(game.shows("One more pause"), pause == 1);
        EXPECT_EQ(game.shows("Too many pauses"), pause == 2);
        game.press(Command::Escape);
    }
    playToResults(game);
    EXPECT_TRUE(game.shows("After three pauses, a run does not count"));
    EXPECT_THAT(historyOf(game).profile().recent, IsEmpty());
    EXPECT_THAT(historyOf(game).profile().records, IsEmpty());
}

TEST(Results, SayWhenTheRunCannotBeSaved) {
    TestGame game;
    historyOf(game).waitUntilSaved();
    game.folder().write("history.sqlite", "This is no database.");
    game.restart(shortSprint());
    playToResults(game);
    historyOf(game).waitUntilSaved();
    game.wait(kTick);
    EXPECT_TRUE(game.shows("Cannot save your runs: the history file is damaged"));
    game.wait(60s);
    EXPECT_TRUE(game.shows("This run is not saved"));
}

}  // namespace
}  // namespace qd::screens
