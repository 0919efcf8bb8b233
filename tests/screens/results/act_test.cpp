#include <gmock/gmock.h>

#include "screens/adventuring.hpp"

namespace qd::screens {
namespace {

void finishTheAct(TestGame& game) {
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "results"; }, 100_wpm));
}

TEST(ActResults, MedalsArriveOneByOneAndEnterGoesOnToTheNextLevel) {
    TestGame game{levelCalled("1-1")};
    finishTheAct(game);
    game.press(Command::Enter);
    game.type("late m", 0s);
    EXPECT_EQ(countSprites(game, "medal-finish"), 0);
    game.wait(500ms);
    EXPECT_EQ(countSprites(game, "medal-finish"), 1);
    EXPECT_EQ(countSprites(game, "medal-clean"), 0);
    game.wait(3s);
    EXPECT_EQ(countSprites(game, "medal-clean"), 1);
    EXPECT_TRUE(game.shows("New trail"));
    EXPECT_FALSE(game.shows("More"));

    EXPECT_FALSE(game.shows("CONSISTENCY"));
    game.press(Command::Right);
    EXPECT_TRUE(game.shows("CONSISTENCY"));

    game.press(Command::Enter);
    game.press(Command::Escape);
    game.click("Quit to map");
    EXPECT_TRUE(game.shows("· 1-2"));
}

TEST(ActResults, TwoFailuresBringTheOfferOfAGentlerPace) {
    TestGame game{levelCalled("2-1")};
    failTheAct(game);
    EXPECT_FALSE(game.shows("Gentler pace"));
    game.press(Command::Enter);
    failTheAct(game);
    game.click("Gentler pace");
    EXPECT_EQ(game.screenName(), "play");

    failTheAct(game);
    EXPECT_FALSE(game.shows("Gentler pace")) << "it has been taken";
    game.press(Command::Escape);
    EXPECT_TRUE(game.shows("· 2-1"));
}

TEST(ActResults, TheLastLevelLeadsToTheEndingAndThenTheMap) {
    TestGame game{levelCalled("6-4")};
    finishTheAct(game);
    game.wait(1s);
    for (const std::string_view screen : {"ending", "credits", "map"}) {
        game.press(Command::Enter);
        EXPECT_EQ(game.screenName(), screen);
    }
}

TEST(Winnings, AnyModesResultsShowTheMissionsThatItAdvanced) {
    TestGame game{game::RunRequest{}};
    const std::vector<game::Mission> open = game::openMissions(game.context());
    typeRibbonFor(game, 25s);
    endTheRun(game);
    const auto done = game.all<MissionDone>();
    ASSERT_FALSE(done.empty());
    const auto mission = std::ranges::find(open, done.front().mission,
                                           [](const auto& each) { return each.spec->name; });
    EXPECT_TRUE(game.shows(toUtf8(mission->text)));
    EXPECT_TRUE(game.shows("Done!"));
}

}  // namespace
}  // namespace qd::screens
