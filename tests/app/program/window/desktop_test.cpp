#include "app/program/window/real_window.hpp"

namespace qd::app {
namespace {

using testing::HasSubstr;

/// What happens around the game while it runs.
class Desktop : public RealWindow {
protected:
    void expectRunIsSavedAfter(const std::function<void()>& mishap, const std::string& message) {
        startText("one two three");
        type("one tw");
        awaitRest("o");
        mishap();
        EXPECT_EQ(game->status(), 1);
        EXPECT_THAT(game->err(), HasSubstr(message));
        game.reset();

        Process history{quilldashIn(home, {"--export-history", "-"})};
        ASSERT_EQ(history.status(), 0);
        EXPECT_THAT(history.out(), HasSubstr(",6,0,1,0,"));
    }
};

TEST_F(Desktop, TheGameStartsAfterTheWindowManagerHasExited) {
    const auto manager = startWindowManager();
    manager->signal(SIGKILL);
    manager->status();
    startText("one two");
    type("one");
    EXPECT_EQ(await("word").at("text"), "one");
}

TEST_F(Desktop, TheRunIsSavedWhenTheServerGoes) {
    expectRunIsSavedAfter([this] { killServer(); }, "the connection to the display was lost");
}

TEST_F(Desktop, TheRunIsSavedWhenItsWindowIsDestroyed) {
    expectRunIsSavedAfter([this] { x({"xdotool", "windowclose", window}); },
                          "destroyed the window");
}

// As a window manager's "Force quit" does.
TEST_F(Desktop, TheRunIsSavedWhenItsConnectionIsCut) {
    expectRunIsSavedAfter([this] { x({"xdotool", "windowkill", window}); }, "was lost");
}

using OpenAl = RealWindow;

// OpenAL's file writer reports a failed write as it would an unplugged device.
TEST_F(OpenAl, TheSoundStopsWhenItsDeviceGoesAndComesBackWithIt) {
    const std::filesystem::path device = home.path() / "device.wav";
    create_symlink(std::filesystem::path{"/dev/full"}, device);
    variables = {"ALSOFT_DRIVERS=wave",
                 "ALSOFT_CONF=" + home.write("al.conf", "[wave]\nfile = device.wav\n").string()};
    startText("one two");
    ASSERT_TRUE(eventually(
        [this] { return game->err().find("sound device has gone") != std::string::npos; }, 60s));
    ASSERT_TRUE(eventually([this] { return !game->hasOpen(".ogg"); }));

    remove(device);
    ASSERT_TRUE(eventually([this] { return game->hasOpen(".ogg") && game->hasOpen(".wav"); }));
    type("one");
    EXPECT_EQ(await("word").at("text"), "one");
}

}  // namespace
}  // namespace qd::app
