#include <gtest/gtest.h>

#include "screens/playing.hpp"

namespace qd::screens {
namespace {

/// Whether a run at this speed explains the fuse.
bool explainsTheFuse(TestGame& game, Wpm speed) {
    game.restart(game::RunRequest{.mode = Mode::Classic, .typistSpeed = speed, .seed = Seed{1}});
    game.playUntil([] { return false; }, speed, 1s);
    const bool explains = game.scene().hud.value().ribbon.tip.starts_with(U"The fuse");
    game.playUntil([] { return false; }, speed, 4s);
    endTheRun(game);
    return explains;
}

TEST(Coach, AQuickTypistIsToldARuleInTwoRunsAndASlowOneInEvery) {
    TestGame game;
    EXPECT_TRUE(explainsTheFuse(game, 100_wpm));
    EXPECT_TRUE(explainsTheFuse(game, 100_wpm));
    EXPECT_FALSE(explainsTheFuse(game, 100_wpm));
    EXPECT_TRUE(explainsTheFuse(game, 15_wpm));
}

}  // namespace
}  // namespace qd::screens
