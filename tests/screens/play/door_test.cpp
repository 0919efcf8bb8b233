#include <gtest/gtest.h>

#include "screens/test_game.hpp"

namespace qd::screens {
namespace {

TEST(PrismDoorScreen, TheSimulatedPlayerSolvesItAndRunsOn) {
    TestGame game{game::RunRequest{.mode = Mode::Adventure, .act = "5-2"}};
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "prism"; }, 90_wpm));
    EXPECT_TRUE(game.shows("PRISM DOOR"));
    ASSERT_TRUE(game.playUntil([&] { return game.count<SetPiecePlayed>() == 1; }, 90_wpm));
    EXPECT_TRUE(game.all<SetPiecePlayed>().front().won);
    const std::size_t words = game.count<WordDone>();
    EXPECT_TRUE(game.playUntil([&] { return game.count<WordDone>() > words + 5; }, 90_wpm, 20s));
}

}  // namespace
}  // namespace qd::screens
