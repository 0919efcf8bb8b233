#include <gmock/gmock.h>

#include "game/modes/spec.hpp"
#include "screens/test_game.hpp"

namespace qd::screens {
namespace {

TEST(Title, EnterStartsARunAtOnce) {
    TestGame game;
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "play");
    ASSERT_EQ(game.count<ScreenShown>(), 2);
    EXPECT_EQ(game.all<ScreenShown>().front().name, "title");
}

TEST(Title, AScriptHearsOfTheRunBeforeItsFirstPrompt) {
    TestGame game{game::RunRequest{}};
    EXPECT_TRUE(std::holds_alternative<ScreenShown>(game.game().events().front()));
    EXPECT_EQ(game.count<PromptsChanged>(), 1);
}

TEST(Title, TheRunBehindItIsSilentAndIsNotPlayTime) {
    TestGame game;
    game.wait(1s);
    const Vec2 start = game.scene().stage.value().hero.place.current;
    game.wait(10s);
    EXPECT_GT(game.scene().stage.value().hero.place.current.x, start.x + 1000.0);
    EXPECT_EQ(game.count<WordDone>(), 0);
    EXPECT_EQ(game.game().playTime(), 0s);
}

TEST(Title, LettersChooseNothing) {
    TestGame game;
    game.type("qwertyuiopasdfghjklzxcvbnm 123", 0s);
    EXPECT_EQ(game.screenName(), "title");
    EXPECT_EQ(game.count<Chime>(), 0);
}

TEST(Title, EachPageOpensByMouseAndEscapeComesBack) {
    TestGame game;
    for (const std::string_view item :
         {"Word lists", "Prism", "Progress", "Profile", "Grown-ups", "Options"}) {
        game.choose(item);
        EXPECT_NE(game.screenName(), "title") << item;
        game.press(Command::Escape);
        EXPECT_EQ(game.screenName(), "title") << item;
    }
}

TEST(Title, EveryModeHasARowOrIsInAGroup) {
    for (const game::ModeSpec& mode : game::modeSpecs()) {
        TestGame game;
        game.choose(mode.label.english);
        EXPECT_NE(game.screenName(), "title") << mode.label.english;
    }
}

TEST(Title, AGroupOpensInPlaceAndIsLeftByEscapeOrBack) {
    TestGame game;
    EXPECT_FALSE(game.shows("Lessons"));
    game.press(Command::Down, 4);
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("Word lists"));
    EXPECT_FALSE(game.shows("Adventure"));

    game.press(Command::Escape);
    EXPECT_FALSE(game.shows("Word lists"));
    game.press(Command::Enter);
    EXPECT_TRUE(game.shows("Word lists"));
    game.click("Back");
    EXPECT_TRUE(game.shows("Adventure"));
    EXPECT_TRUE(game.shows("15 Mar"));
}

TEST(Title, EscapeOnlyPointsAtQuit) {
    TestGame game;
    game.press(Command::Escape, 3);
    ASSERT_FALSE(game.game().isOver());
    game.press(Command::Enter);
    EXPECT_TRUE(game.game().isOver());
}

TEST(Title, AListThatHasGoneIsANoticeAndNotTheEnd) {
    TestGame game{{}, "[GAME]\nwords = gone\n"};
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "title");
    EXPECT_TRUE(game.shows("gone"));
    EXPECT_TRUE(game.context().notice.isShown());
}

}  // namespace
}  // namespace qd::screens
