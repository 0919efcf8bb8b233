#include <gmock/gmock.h>

#include "game/trainer.hpp"
#include "screens/test_game.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::HasSubstr;

bool playToTheEnd(TestGame& game, Wpm speed, Seconds limit = 600s) {
    return game.playUntil([&] { return game.screenName() == "results"; }, speed, limit);
}

std::optional<Wpm> usualSpeedIn(TestGame& game) {
    return game.context().trainer.history().profile().recentSpeed("english");
}

TEST(UsualSpeed, IsSetOnlyByVariedText) {
    for (const std::string line : {"a ", "the ", "asdf jkl; "}) {
        TestGame game;
        std::string text;
        while (text.size() < 200) {
            text += line;
        }
        game.restart(
            game::RunRequest{.mode = Mode::List, .text = game.folder().write("easy.txt", text)});
        ASSERT_TRUE(playToTheEnd(game, 300_wpm));
        EXPECT_EQ(usualSpeedIn(game), std::nullopt) << line;

        game.restart(game::RunRequest{.mode = Mode::Sprint, .sprintLength = 15s});
        EXPECT_EQ(usualSpeedIn(game), std::nullopt) << line;
        ASSERT_TRUE(playToTheEnd(game, 12_wpm));
        EXPECT_NEAR(usualSpeedIn(game).value_or(Wpm{}).value, 12.0, 1.5);
    }
}

TEST(UsualSpeed, APaceThatProvesFarTooFastCorrectsItselfBeforeACrash) {
    for (const Wpm usual : {90_wpm, 300_wpm}) {
        for (const Wpm speed : {12_wpm, 40_wpm}) {
            TestGame game;
            game.context().trainer.history().saveEnded(steadySprint(1, usual));
            game.restart(game::RunRequest{.mode = Mode::Sprint});
            ASSERT_TRUE(playToTheEnd(game, speed));
            EXPECT_EQ(game.count<Crashed>(), 0) << usual.value << " then " << speed.value;
        }
    }
}

TEST(UsualSpeed, AStallOrAChosenPaceIsNoReasonToCorrectIt) {
    TestGame game{game::RunRequest{.typistSpeed = 60_wpm}};
    game.playUntil([] { return false; }, 60_wpm, 2s);
    game.wait(15s);
    EXPECT_GT(game.count<Crashed>(), 0);

    game.restart(game::RunRequest{.mode = Mode::Sprint, .pace = 200_wpm});
    ASSERT_TRUE(playToTheEnd(game, 40_wpm));
    EXPECT_GT(game.count<Crashed>(), 0);
}

TEST(Lives, EvenADailyRunAt500WpmEnds) {
    TestGame game{game::RunRequest{.mode = Mode::Daily, .typistSpeed = 500_wpm}};
    const auto isOver = [&] {
        game.game().events().clear();
        return game.screenName() == "results";
    };
    EXPECT_TRUE(game.playUntil(isOver, 500_wpm, 15min));
}

TEST(Ghost, KeysOfASideWordThatIsLeftAreNoLead) {
    const auto leadAfter = [](std::string_view keys) {
        TestGame game{game::RunRequest{.words = "cpp", .seed = Seed{1}}};
        history::PlayedRun earlier = steadySprint(1, 60_wpm);
        earlier.contest = {.mode = Mode::Endless, .words = "cpp"};
        // Long enough to be racing still when the first side word is offered.
        while (earlier.result.ghost.back() < 120s) {
            earlier.result.ghost.push_back(earlier.result.ghost.back() + 200ms);
        }
        game.context().trainer.history().saveEnded(earlier);
        game.restart(game::RunRequest{.words = "cpp", .seed = Seed{1}});
        const auto offer = [&] { return game.scene().hud->ribbon.offers.at(0).text; };
        const auto isOffered = [&] {
            const RibbonView& ribbon = game.scene().hud->ribbon;
            return ribbon.typed == 0 && !ribbon.offers.empty() && offer().size() > 2 &&
                   offer().front() != ribbon.words.front().text.front();
        };
        EXPECT_TRUE(game.playUntil(isOffered, 60_wpm, 110s));
        const Text side = offer();
        for (const char key : keys) {
            game.send(key == '<' ? Stroke{Command::Backspace} : Typed{side.front()});
        }
        game.wait(kTick);
        return game.scene().hud->pace.ghostLead.value();
    };
    EXPECT_EQ(leadAfter("s<s<s<s<s<"), leadAfter(""));
}

TEST(Restart, WithoutItsTextFileSaysSoAndLeavesTheRunToGoOnWith) {
    TestGame game;
    const auto file = game.folder().write("text.txt", "one two");
    game.restart(game::RunRequest{.mode = Mode::List, .text = file});
    game.type("on");
    remove(file);
    game.press(Command::Escape);
    game.click("Restart");
    EXPECT_TRUE(game.shows("cannot read it"));

    game.type("e two");
    game.wait(2s);
    EXPECT_EQ(game.screenName(), "results");
}

TEST(Correction, CanBeginWhileTheRunIsPaused) {
    TestGame game;
    game.restart(
        game::RunRequest{.mode = Mode::List, .text = game.folder().write("text.txt", "people")});
    game.type("pei");
    game.press(Command::Escape);
    game.press(Command::Backspace);
    game.press(Command::TakeBackWord);
    game.type("people");
    EXPECT_EQ(game.all<RunEnded>().at(0).summary.figures.errors, 1);
}

TEST(Prompts, FollowTheWayOutOfAPrismStage) {
    TestGame game{game::RunRequest{}};
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "prism"; }));
    game.wait(kTick);
    game.press(Command::Escape);
    EXPECT_EQ(game.all<PromptsChanged>().back().choices.at(0),
              toUtf8(game.scene().hud->ribbon.words.front().text));

    game.restart(game::RunRequest{.mode = Mode::Prism});
    game.press(Command::Enter);
    game.wait(kTick);
    game.press(Command::Escape);
    EXPECT_THAT(game.all<PromptsChanged>().back().choices, testing::IsEmpty());
}

TEST(OneLayout, TypesAllOfARunInAnyAlphabet) {
    for (const auto& [script, list] : {std::pair{Script::Cyrillic, "с\nкіт\nдім\nліс\nвода\n"},
                                       {Script::Greek, "νερό\nσπίτι\nδέντρο\nήλιος\nγάτα\n"}}) {
        for (const Mode mode : {Mode::Classic, Mode::Endless, Mode::Prism}) {
            TestGame game;
            game.restart(game::RunRequest{.mode = mode,
                                          .words = game.folder().write("mine.txt", list).string()});
            game.playUntil([] { return false; }, 90_wpm, mode == Mode::Endless ? 150s : 30s);
            std::set<std::string> asked;
            for (const PromptsChanged& prompts : game.all<PromptsChanged>()) {
                asked.insert(prompts.choices.begin(), prompts.choices.end());
            }
            EXPECT_GT(asked.size(), 20);
            for (const std::string& word : asked) {
                const Text letters = toText(word);
                EXPECT_EQ(std::ranges::count(letters, script, scriptOf), std::ssize(letters))
                    << word << " in " << nameOf(mode);
                // The Cyrillic list is Ukrainian, whose keyboard has none of these.
                EXPECT_EQ(letters.find_first_of(U"ыэъё"), Text::npos) << word;
            }
        }
    }
}

TEST(WrongLayout, GetsAHintAndNoErrorsAtTheStartAndAfterAPause) {
    TestGame game;
    game.restart(
        game::RunRequest{.mode = Mode::List, .text = game.folder().write("text.txt", "quiet")});
    for (const char* const right : {"qu", "iet"}) {
        game.type("й");
        EXPECT_THAT(toUtf8(game.scene().hud->ribbon.hint), HasSubstr("keyboard layout"));
        game.type(right);
        game.send(Interrupted{});
    }
    EXPECT_EQ(game.all<RunEnded>().at(0).summary.figures.errors, 0);
}

}  // namespace
}  // namespace qd::screens
