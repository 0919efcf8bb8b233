#include <gmock/gmock.h>

#include "screens/playing.hpp"
#include "screens/profiles/screen.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::IsEmpty;

TEST(ProfileScreen, TypingANameMakesAProfileThatIsRemembered) {
    TestGame game;
    historyOf(game).saveEnded(steadySprint(1, 60_wpm));
    game.open(profiles::open(game.context()));
    game.type(" Zoëx");
    game.press(Command::Backspace);
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "title");

    game.restart();
    EXPECT_EQ(historyOf(game).profileName(), "Zoë");
    EXPECT_THAT(historyOf(game).profile().records, IsEmpty());

    game.open(profiles::open(game.context()));
    game.click("Player");
    EXPECT_EQ(historyOf(game).profile().records.size(), 1);
}

}  // namespace
}  // namespace qd::screens
