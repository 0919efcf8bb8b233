#include <SFML/Graphics/Image.hpp>

#include "app/program/window/real_window.hpp"
#include "media/pictures.hpp"

namespace qd::app {
namespace {

class Window : public RealWindow {
protected:
    std::string restOfWord() {
        require(
            [this] {
                const std::string lines = game->out();
                const std::size_t prompts = lines.rfind(R"("event":"prompts")");
                return prompts != std::string::npos && lines.ends_with('\n') &&
                       lines.find(R"("event":"word")", prompts) == std::string::npos;
            },
            "the next word");
        return seen("prompts").back().at("choices").at(0);
    }

    /// Presses F12 and opens the picture.
    sf::Image screenshot() {
        const auto folder = home.path() / ".local/share/quilldash/screenshots";
        remove_all(folder);
        press({"F12"});
        std::filesystem::path file;
        require(
            [&] {
                std::error_code notYet;
                for (const auto& entry : std::filesystem::directory_iterator{folder, notYet}) {
                    file = entry.path();
                }
                return !file.empty() && sf::Image{}.loadFromFile(file);
            },
            "a screenshot");
        sf::Image picture;
        EXPECT_TRUE(picture.loadFromFile(file));
        return picture;
    }
};

TEST_F(Window, EnterStartsARunAndATypedWordMakesTheHeroJump) {
    start({"--difficulty", "relaxed", "--pace", "60"});
    press({"Return"});
    std::size_t words = 0;
    do {
        const std::string word = restOfWord();
        type(word);
        EXPECT_EQ(await("word", ++words).at("text"), word);
        ASSERT_LT(words, 100);
    } while (seen("word").back().value("action", "") != "jump");

    require([this] { return game->out().find(R"("name":"jump")") != std::string::npos; }, "a jump");
    EXPECT_EQ(stop().at("crashes"), 0);
}

TEST_F(Window, AHazardLeftUntypedIsACrash) {
    start({"--mode", "endless", "--pace", "200"});
    // One letter starts the run. Another is only needed if the machine stalls, which pauses it.
    for (int letters = 0; seen("crash").empty(); ++letters) {
        ASSERT_LT(letters, 12);
        type(restOfWord().substr(0, 1));
        eventually([this] { return !seen("crash").empty(); }, 10s);
    }
    EXPECT_GE(stop().at("crashes"), 1);
}

TEST_F(Window, SigtermSavesTheRunAndEndsQuietly) {
    startText("one two three");
    type("one tw");
    await("word");
    stop();
    EXPECT_EQ(game->status(), 0);
    // Only SFML 2 can be given a device that is not there.
    EXPECT_THAT(game->err(),
                testing::AnyOf(
                    "", "quilldash: warning: No sound device was found, so the game is silent\n"));

    Process history{quilldashIn(home, {"--export-history", "-"})};
    ASSERT_EQ(history.status(), 0);
    EXPECT_EQ(linesOf(history.out()).size(), 2);
}

TEST_F(Window, ClosingItEndsBothThreads) {
    const auto manager = startWindowManager();
    startText("one two");
    press({"alt+F4"});
    EXPECT_EQ(game->status(), 0) << game->err();
}

TEST_F(Window, ANewSizeInTheOptionsAppliesAtOnce) {
    start({});
    press({"Up", "Up", "Return", "Up", "Up", "Return", "Tab", "Tab", "Down", "Down", "Down", "Down",
           "Right"});
    awaitWindowWith({"800x600"});
    press({"Escape"});
    EXPECT_EQ(await("screen", 3).at("name"), "title");
}

TEST_F(Window, TheMouseFindsTheMenuInAWindowOfAnotherShape) {
    start({});
    x({"xdotool", "windowmove", window, "0", "0", "windowsize", "--sync", window, "640", "600"});
    // The page is at half size, 120 pixels down, and Adventure is at (1000, 177) on it.
    x({"xdotool", "mousemove", "500", "208", "click", "1"});
    EXPECT_EQ(await("screen", 2).at("name"), "map");
}

TEST_F(Window, ARunGoesOnThroughResizesFullscreenAndTheOverlay) {
    startText("one two three four");
    type("one ");
    for (const std::string side : {"200", "590", "31", "300"}) {
        x({"xdotool", "windowsize", "--sync", window, side, "250"});
    }
    press({"F3"});
    EXPECT_EQ(screenshot().getSize(), sf::Vector2u(300, 250));

    press({"F11"});
    awaitWindowWith({"800x600"});
    type("two ");
    await("word", 2);
    press({"F11"});
    awaitWindowWith({"400x240"});
    type("three");
    await("word", 3);
    EXPECT_EQ(stop().at("errors"), 0);
}

class WindowOfEachRenderer : public Window, public testing::WithParamInterface<const char*> {};

TEST_P(WindowOfEachRenderer, AKeyReachesThePixelsOfTheLatencyPatch) {
    startText("one two",
              std::string{"renderer = "} + GetParam() + "\n[DEBUG]\nlatencypatch = on\n");
    EXPECT_EQ(media::pixelOf(screenshot(), 8, 8), sf::Color::Black);
    type("o");
    EXPECT_EQ(media::pixelOf(screenshot(), 8, 8), sf::Color::White);
}

INSTANTIATE_TEST_SUITE_P(, WindowOfEachRenderer, testing::Values("opengl", "software"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace qd::app
