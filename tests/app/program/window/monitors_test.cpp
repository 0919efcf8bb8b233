#include "app/program/window/real_window.hpp"

namespace qd::app {
namespace {

using testing::HasSubstr;

class Monitors : public RealWindow {
protected:
    Monitors()
        : RealWindow{{"env", std::string{"--chdir="} + QUILLDASH_CHECKOUT + "/tests/app/fixtures",
                      "/usr/lib/xorg/Xorg", "-config", "two-monitors.conf", "-logfile",
                      (kLogs.path() / "xorg.log").string()}} {}

    void plugIn(const std::string& output, int width, int height, int hertz,
                const char* place) const {
        const auto text = [](auto number) { return std::to_string(number); };
        const std::string mode = output + "-mode";
        const int across = width + 100;
        const int down = height + 20;
        x({"xrandr", "--newmode", mode, text(1e-6 * across * down * hertz), text(width),
           text(width + 10), text(width + 20), text(across), text(height), text(height + 2),
           text(height + 4), text(down)});
        x({"xrandr", "--addmode", output, mode});
        x({"xrandr", "--output", output, "--mode", mode, "--pos", place});
    }

    /// The game starts on the left one. The other is lower, because on a very wide desktop with no
    /// window manager SFML 2.5 opens a window below the screen, and waits for it to show.
    void startOnTwo() {
        plugIn("DUMMY0", 800, 600, 60, "0x0");
        plugIn("DUMMY1", 640, 480, 144, "800x400");
        startText("one two three", "maxfps = 0\n");
        moveTo("100", "100");
    }

    void moveTo(const std::string& left, const std::string& top) const {
        x({"xdotool", "windowmove", window, left, top});
    }

    void awaitRate(const std::string& rate) {
        require(
            [&] {
                const std::string text = log();
                const std::size_t last = text.rfind("follow the display");
                return last != std::string::npos && text.find(rate, last) != std::string::npos;
            },
            rate);
    }

    void scaleDesktop(const std::string& dotsPerInch) const {
        x({"xrdb", "-nocpp", home.write("resources", "Xft.dpi: " + dotsPerInch + '\n').string()});
    }

    void expectFullscreenStaysOnTheSecond() {
        startOnTwo();
        moveTo("900", "500");
        awaitRate("144 Hz");
        press({"F11"});
        awaitWindowWith({"Position: 800,400 ", "640x480"});
        x({"xdotool", "mousemove", "50", "60"});
        EXPECT_THAT(x({"xdotool", "getmouselocation"}), HasSubstr("x:50 y:60"));

        press({"F11"});
        awaitWindowWith({"Position: 92", "400x240"});
        type("one");
        EXPECT_EQ(await("word").at("text"), "one");
    }

private:
    static inline const TemporaryFolder kLogs;
};

TEST_F(Monitors, FramesFollowTheOneThatTheWindowIsOn) {
    startOnTwo();
    awaitRate("60 Hz");
    moveTo("900", "500");
    awaitRate("144 Hz");
}

TEST_F(Monitors, FullscreenTakesTheOneThatTheWindowIsOnAndLeavesThePointerFree) {
    expectFullscreenStaysOnTheSecond();
}

TEST_F(Monitors, FullscreenDoesTheSameUnderAWindowManager) {
    const auto manager = startWindowManager();
    expectFullscreenStaysOnTheSecond();
}

TEST_F(Monitors, ADefaultSizedWindowGrowsWithTheDesktop) {
    plugIn("DUMMY0", 2560, 1440, 60, "0x0");
    scaleDesktop("144");
    start({}, "width = 1280\nheight = 720\n");
    awaitWindowWith({"1920x1080"});
}

TEST_F(Monitors, ItGrowsNoFurtherThanFits) {
    plugIn("DUMMY0", 1920, 1080, 60, "0x0");
    scaleDesktop("192");
    start({}, "width = 1280\nheight = 720\n");
    awaitWindowWith({"1728x972"});
}

TEST_F(Monitors, ASizeThatThePlayerChoseStaysInPixels) {
    scaleDesktop("192");
    start({});
    awaitWindowWith({"400x240"});
}

using SwapQueue = RealWindow;

TEST_F(SwapQueue, WithVsyncOnlyOneFrameIsEverInFlight) {
    variables = {"LD_PRELOAD=" QUILLDASH_SWAP_QUEUE, "ASAN_OPTIONS=verify_asan_link_order=0"};
    startText("one two three four five six seven eight", "maxfps = 1000\n");
    type("one two three four five six seven");
    await("word", 7);
    require([this] { return game->err().find("in flight: 1") != std::string::npos; }, "a frame");
    EXPECT_THAT(game->err(), testing::Not(HasSubstr("in flight: 2")));
}

}  // namespace
}  // namespace qd::app
