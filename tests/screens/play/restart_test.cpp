#include <gtest/gtest.h>

#include "screens/playing.hpp"

namespace qd::screens {
namespace {

TEST(Restart, TabAndThenEnterStartsTheRunAgain) {
    TestGame game{game::RunRequest{}};
    typeRibbonFor(game, 2s);
    game.press(Command::Tab);
    EXPECT_EQ(game.scene().hud.value().ribbon.hint, U"Press Enter to restart");
    game.press(Command::Enter);

    EXPECT_EQ(game.count<RunEnded>(), 1);
    EXPECT_EQ(game.screenName(), "play");
    EXPECT_EQ(game.scene().hud.value().score, Points{});
}

TEST(Restart, AStrayTabIsForgottenAtTheNextKey) {
    TestGame game{game::RunRequest{}};
    typeRibbonFor(game, 2s);
    game.press(Command::Tab);
    game.send(Typed{nextKeyOf(game)});
    EXPECT_NE(game.scene().hud.value().ribbon.hint, U"Press Enter to restart");
    game.press(Command::Enter);
    EXPECT_EQ(game.count<RunEnded>(), 0);
}

TEST(Restart, OnlyALaterTryAtTheDailyRunEndsThatWay) {
    const game::RunRequest daily{.mode = Mode::Daily};
    TestGame game{daily};
    for (const bool isFirstTry : {true, false}) {
        typeRibbonFor(game, 2s);
        game.press(Command::Tab);
        game.press(Command::Enter);
        EXPECT_EQ(game.count<RunEnded>(), isFirstTry ? 0 : 1);
        game.restart(daily);
    }
}

}  // namespace
}  // namespace qd::screens
