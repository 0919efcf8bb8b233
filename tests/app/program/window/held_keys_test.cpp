#include <thread>

#include "app/program/window/real_window.hpp"

namespace qd::app {
namespace {

class HeldKey : public RealWindow {
protected:
    /// The server starts to repeat a key after 0.66 s, 25 times a second.
    void hold(const std::string& key) const {
        x({"xdotool", "keydown", key});
        std::this_thread::sleep_for(1500ms);
        x({"xdotool", "keyup", key});
    }

    std::size_t windowsOpened() const {
        const std::string text = log();
        return static_cast<std::size_t>(
            std::ranges::count_if(linesOf(text), [](std::string_view line) {
                return line.find("info: Drawing") != std::string_view::npos;
            }));
    }
};

TEST_F(HeldKey, ALetterIsTypedOnceOnAnyLayout) {
    x({"setxkbmap", "ru"});
    startText("кот кот");
    hold("27");
    press({"44", "57"});
    await("word");
    EXPECT_EQ(stop().at("keys"), 3);
}

TEST_F(HeldKey, EscapePausesOnce) {
    startText("one two");
    hold("Escape");
    type("one");
    await("word");
    EXPECT_EQ(seen("screen").size(), 3);
}

TEST_F(HeldKey, BackspaceTakesBackOneLetterInARun) {
    startText("planet two");
    type("plan");
    hold("BackSpace");
    type("pet");
    await("word");
    EXPECT_EQ(stop().at("errors"), 1);
}

TEST_F(HeldKey, F11MakesOneNewWindowAndWorksAgainAfterwards) {
    startText("one two");
    hold("F11");
    require([this] { return windowsOpened() >= 2; }, "a second window");
    focus();
    type("one");
    await("word");
    EXPECT_EQ(windowsOpened(), 2);
    press({"F11"});
    require([this] { return windowsOpened() == 3; }, "a third window");
}

TEST_F(HeldKey, AKeyThatIsLetGoInAnotherWindowWorksAfterwards) {
    startText("bookkeeper two");
    type("b");
    x({"xdotool", "keydown", "o"});
    awaitRest("okkeeper");
    x({"xdotool", "windowfocus", rootWindow(), "keyup", "o"});
    focus();
    type("okkeeper");
    await("word");
    EXPECT_EQ(stop().at("errors"), 0);
}

TEST_F(HeldKey, AnArrowRepeatsInAMenu) {
    start({});
    press({"Up", "Up", "Return", "Up", "Up", "Return", "Tab", "Tab", "Tab", "Down", "Down"});
    await("screen", 2);
    x({"xdotool", "keydown", "Left"});
    require(
        [this] {
            return readTextFile(home.path() / "settings.ini").find("bgmvolume = 0") !=
                   std::string::npos;
        },
        "the volume to run down");
    x({"xdotool", "keyup", "Left"});
    EXPECT_EQ(seen("screen").back().at("name"), "options");
}

}  // namespace
}  // namespace qd::app
