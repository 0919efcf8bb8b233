#include "screens/typing_test/screen.hpp"

#include <gmock/gmock.h>

#include "screens/playing.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kFreeErrorsIni = "[TYPING]\nerrors = free\n";

game::RunRequest testOfKind(game::TestKind kind) {
    return {.mode = Mode::Sprint, .sprintLength = 15s, .test = kind};
}

std::string comingTextOf(TestGame& game) {
    std::string text;
    for (const RibbonWord& word : game.scene().hud.value().ribbon.words) {
        text += toUtf8(word.text) + ' ';
    }
    return text;
}

std::vector<std::string> recordNamesOf(TestGame& game) {
    std::vector<std::string> names;
    for (const auto& [contest, record] : historyOf(game).profile().records) {
        names.push_back(contest.words + ' ' + std::to_string(contest.length.count()));
    }
    return names;
}

void openTheTest(TestGame& game) {
    game.open(typing_test::open(game.context(), {.mode = Mode::Sprint}));
}

TEST(TypingTest, TwentyFiveWordsWithPunctuationAreTwoChoicesAwayAndThenOne) {
    TestGame game;
    game.click("Typing test");
    game.click("25 words with punctuation");
    ASSERT_EQ(game.screenName(), "play");

    game.restart();
    EXPECT_TRUE(game.shows("25 words"));
    game.click("Typing test");
    playToResults(game, 200_wpm);
    EXPECT_EQ(game.count<WordDone>(), 25);
    EXPECT_THAT(recordNamesOf(game), ElementsAre("english/count=25/punctuation 0"));
}

TEST(TypingTest, TheLineSetsEverythingByKeyboardAndIsRemembered) {
    TestGame game{shortSprint()};
    game.press(Command::Down);
    game.press(Command::Right);
    game.press(Command::Up, 2);
    game.type("0");
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("from 1 to 10000"));
    game.press(Command::Backspace);
    game.type("12");
    game.press(Command::Enter);
    for (int dial = 0; dial < 5; ++dial) {
        game.press(Command::Right);
        game.press(Command::Down);
    }
    EXPECT_EQ(game.count<RunEnded>(), 0);

    game.restart();
    openTheTest(game);
    EXPECT_TRUE(game.scene().hud.value().plain);
    playToResults(game, 100_wpm);
    EXPECT_THAT(recordNamesOf(game),
                ElementsAre("english-200/count=12/punctuation/numbers/free 0"));
}

TEST(TypingTest, TheLineTakesTheMouseAndGoesAtTheFirstKey) {
    TestGame game{shortSprint()};
    game.click("60");
    EXPECT_EQ(game.scene().hud.value().bell, 60s);
    typeRibbonFor(game, 1s);
    EXPECT_FALSE(game.shows("punctuation"));
    game.press(Command::Down);
    EXPECT_LT(game.scene().hud.value().bell, 60s);
}

TEST(TypingTest, TabShowsNewWordsWithoutATickAndShiftTabTheSameOnes) {
    for (const game::TestKind kind : {game::TestKind{},
                                      {.plain = true},
                                      {.count = 25, .punctuation = true},
                                      {.passage = game::PassageLength::Medium}}) {
        game::RunRequest request = testOfKind(kind);
        request.seed = Seed{4};
        TestGame game{request};
        const std::string first = comingTextOf(game);
        typeRibbonFor(game, 1s);
        game.press(Command::Tab);
        const std::string second = comingTextOf(game);
        EXPECT_NE(second, first);
        game.press(Command::Enter);
        EXPECT_EQ(comingTextOf(game), second);

        typeRibbonFor(game, 1s);
        game.press(Command::BackTab);
        EXPECT_EQ(comingTextOf(game), second);
        EXPECT_EQ(game.count<KeyWrong>() + game.count<RunEnded>(), 0);
    }
}

TEST(TypingTest, TabKeepsAnAttemptButNotAFalseStart) {
    TestGame game{shortSprint()};
    typeRibbonFor(game, 1s);
    game.press(Command::Tab);
    EXPECT_THAT(storedRunsOf(game), testing::IsEmpty());
    typeRibbonFor(game, 5s);
    game.press(Command::Tab);
    EXPECT_EQ(storedRunsOf(game).size(), 1);
    EXPECT_EQ(game.count<RunEnded>(), 0);
}

TEST(TypingTest, TenWordsSetARecordHoweverQuick) {
    TestGame game{testOfKind({.count = 10})};
    playToResults(game, 300_wpm);
    EXPECT_LT(game.all<RunEnded>().at(0).summary.figures.clock, 3s);
    EXPECT_THAT(recordNamesOf(game), ElementsAre("english/count=10 0"));
}

TEST(TypingTest, ResultsLeadOnAtOnceAndARepeatSetsNoRecord) {
    TestGame game{testOfKind({.count = 10, .plain = true})};
    const std::string words = comingTextOf(game);
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "results"; }, 50_wpm));
    game.press(Command::BackTab);
    EXPECT_EQ(comingTextOf(game), words);
    playToResults(game, 100_wpm);
    EXPECT_TRUE(game.shows("The same words again set no record"));
    EXPECT_LT(historyOf(game).profile().records.begin()->second.wpm, 60_wpm);

    game.press(Command::Tab);
    EXPECT_NE(comingTextOf(game), words);
    playToResults(game, 100_wpm);
    EXPECT_TRUE(game.shows("NEW BEST +"));
}

TEST(TypingTest, TheSpeedToBeatIsShownUntilTheFirstKeyInEitherView) {
    TestGame game;
    historyOf(game).saveEnded(steadySprint(1, 96_wpm));
    for (const bool plain : {false, true}) {
        game.restart(game::RunRequest{.mode = Mode::Sprint, .test = {.plain = plain}});
        EXPECT_TRUE(game.shows("Best 96.0 wpm"));
        game.send(Typed{nextKeyOf(game)});
        EXPECT_FALSE(game.shows("Best"));
    }
    game.restart(shortSprint());
    EXPECT_FALSE(game.shows("Best"));
}

TEST(TypingTest, EachKindHasItsOwnRecordAndTheSprintKeepsIts) {
    TestGame game;
    for (const game::TestKind kind : {game::TestKind{},
                                      {.plain = true},
                                      {.numbers = true},
                                      {.count = 10},
                                      {.passage = game::PassageLength::Short}}) {
        game.restart(testOfKind(kind));
        playToResults(game, 90_wpm);
    }
    game.folder().write("settings.ini", kFreeErrorsIni);
    game.restart(shortSprint());
    playToResults(game);
    game.restart();
    EXPECT_THAT(recordNamesOf(game),
                ElementsAre("english 15", "english/count=10 0", "english/free 15",
                            "english/numbers 15", "english/quote=short 0"));
}

TEST(TypingTest, CapitalsCountWithPunctuation) {
    TestGame game{testOfKind({.count = 10, .punctuation = true})};
    game.playUntil([&] { return isLetter(nextKeyOf(game)); });
    game.send(Typed{lowerCase(nextKeyOf(game))});
    EXPECT_EQ(game.count<KeyWrong>(), 1);
}

TEST(TypingTest, AFreeErrorStandsInTheTextUntilBackspaceAndIsInTheResults) {
    TestGame game{{}, kFreeErrorsIni};
    game::RunRequest request = testOfKind({.count = 3});
    request.words = game.folder().write("fox.txt", "fox\n").string();
    game.restart(request);
    game.type("fixy");
    EXPECT_EQ(comingTextOf(game), "fixy fox fox ");
    using enum LetterMark;
    EXPECT_THAT(game.scene().hud.value().ribbon.words.at(0).marks,
                ElementsAre(Right, Wrong, Right, Wrong));
    game.type(" f");
    game.press(Command::Backspace, 5);
    EXPECT_EQ(comingTextOf(game), "fox fox fox ");
    EXPECT_THAT(game.all<PromptsChanged>().back().choices, ElementsAre("ox"));
    game.type("ox fax fox");
    game.wait(2s);
    EXPECT_THAT(game.labels(), testing::IsSupersetOf({"fixyox", "fax"}));
}

TEST(TypingTest, ResultsHaveTheMeanOfTheLastTenOfItsKind) {
    TestGame game;
    for (int number = 0; number < 30; ++number) {
        history::PlayedRun run = steadySprint(number, number < 10 ? 120_wpm : 24_wpm);
        run.contest.length = number % 2 == 0 ? 30s : 60s;
        run.result.ending = number == 28 ? run::Ending::Unfinished : run::Ending::Bell;
        historyOf(game).saveEnded(run);
    }
    game.restart(game::RunRequest{.mode = Mode::Sprint});
    playToResults(game);
    // Nine at 24 wpm, and this one.
    const Wpm mean = (24_wpm * 9 + game.all<RunEnded>().at(0).summary.figures.wpm) / 10;
    EXPECT_TRUE(game.shows("MEAN OF LAST 10"));
    EXPECT_THAT(game.labels(), testing::Contains(toUtf8(ui::number(mean.value, 1))));
}

TEST(TypingTest, ASlowWordHasAnotherColourInTheResults) {
    TestGame game{testOfKind({.count = 10})};
    for (const auto& [words, speed] : {std::pair{4U, 90_wpm}, {5U, 15_wpm}}) {
        game.playUntil([&game, count = words] { return game.count<WordDone>() == count; }, speed);
    }
    playToResults(game, 90_wpm);
    const auto colourOf = [&](std::size_t word) {
        Colour colour;
        for (const Widget& widget : game.scene().widgets) {
            const auto* label = std::get_if<Label>(&widget);
            if (label != nullptr && toUtf8(label->text) == wordsTypedIn(game).at(word)) {
                colour = label->colour;
            }
        }
        return colour;
    };
    EXPECT_EQ(colourOf(4), palette::kPink);
    EXPECT_GT(colourOf(7).blue, colourOf(7).red);
}

TEST(TypingTest, APassageIsCreditedInItsResults) {
    TestGame game{testOfKind({.passage = game::PassageLength::Short, .plain = true})};
    for (int tries = 0; tries < 60 && !game.shows(", by "); ++tries) {
        game.press(Command::Tab);
        ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "results"; }, 500_wpm));
    }
    EXPECT_THAT(game.labels(), testing::Contains(HasSubstr(", by ")));
}

}  // namespace
}  // namespace qd::screens
