#include <gtest/gtest.h>

#include "screens/playing.hpp"

namespace qd::screens {
namespace {

TEST(Absence, ARunThatIsLeftAloneStopsItsClockUntilTheNextLetter) {
    TestGame game{{}, "[GAME]\ndifficulty = relaxed\n"};
    game.restart(game::RunRequest{.mode = Mode::List,
                                  .text = game.folder().write("text.txt", "jump over it")});
    game.type("ju", 15s);
    EXPECT_FALSE(game.shows("Menu")) << "hunting for a key is no absence";
    game.wait(45s);
    EXPECT_EQ(toUtf8(game.scene().hud->ribbon.hint), "Type the next letter to go on");
    EXPECT_TRUE(game.shows("Menu"));
    game.type("mp over it");
    EXPECT_NEAR(game.all<RunEnded>().at(0).summary.figures.clock.count(), 15.0 + 20.0 + 1.8, 0.1);
}

TEST(Absence, ATimedTestStillReachesItsBell) {
    TestGame game{game::RunRequest{
        .mode = Mode::Sprint, .difficulty = Difficulty::Relaxed, .sprintLength = 30s}};
    typeRibbonFor(game, 1s);
    game.wait(30s);
    EXPECT_EQ(game.count<RunEnded>(), 1U);
}

TEST(Absence, ARunThatWaitsShowsTheMouseAWayOut) {
    TestGame game{game::RunRequest{}};
    game.click("Menu");
    EXPECT_EQ(game.screenName(), "pause");
    game.click("Resume");
    typeRibbonFor(game, 1s);
    EXPECT_FALSE(game.shows("Menu"));
}

TEST(Absence, TheFirstRushThreatensNoLifeAndItsCrashesComeToAnEnd) {
    TestGame game{game::RunRequest{.typistSpeed = 60_wpm, .seed = Seed{1}}};
    ASSERT_TRUE(game.playUntil([&] { return game.count<RushBegan>() == 1; }));
    game.wait(10s);
    ASSERT_GT(game.count<Crashed>(), 1U);
    EXPECT_EQ(game.count<LifeLost>(), 0U);
    EXPECT_EQ(toUtf8(game.scene().hud->ribbon.hint).find("life"), std::string::npos);
    game.wait(51s);
    const std::size_t crashes = game.count<Crashed>();
    game.wait(10s);
    EXPECT_EQ(game.count<Crashed>(), crashes);
}

}  // namespace
}  // namespace qd::screens
