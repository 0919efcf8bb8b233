#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <memory>
#include <optional>

#include "app/program/json_lines.hpp"
#include "app/program/process.hpp"

namespace qd::app {

/// The built game on an X server of its own, played with real key events. Tests wait for its
/// `--events` and never for the clock, so a loaded machine only makes them slower.
class RealWindow : public testing::Test {
protected:
    RealWindow() : RealWindow{{"Xvfb", "-screen", "0", "800x600x24"}} {}
    explicit RealWindow(Arguments server) : server_{withOwnDisplay(std::move(server))} {}

    void SetUp() override {
        require([this] { return server_.out().ends_with('\n'); }, "the X server to start");
        display_ = ':' + std::string{linesOf(server_.out()).front()};
    }

    /// A sanitizer's report shows in the exit status.
    void TearDown() override {
        if (game) {
            game->signal(SIGTERM);
            EXPECT_EQ(game->status(), 0) << game->err();
        }
    }

    /// A small window, because there may be no graphics card.
    void start(Arguments flags, const std::string& settings = "") {
        home.write("settings.ini", "[SCREEN]\nwidth = 400\nheight = 240\nmaxfps = 20\n" + settings);
        flags.insert(flags.end(), {"--settings", "settings.ini", "--events", "-", "--seed", "1"});
        Arguments command = quilldashIn(home, flags, display_);
        command.insert(std::ranges::find(command, QUILLDASH_PROGRAM), variables.begin(),
                       variables.end());
        game.emplace(command);
        focus();
    }

    /// Starts on a text, where nothing can be lost by typing late.
    void startText(std::string_view text, const std::string& settings = "") {
        home.write("text.txt", text);
        start({"--text", "text.txt", "--difficulty", "relaxed"}, settings);
    }

    Arguments onDisplay(Arguments command) const {
        command.insert(command.begin(), {"env", "DISPLAY=" + display_, "LC_ALL=C.UTF-8"});
        return command;
    }

    /// Runs an X client to its end, and returns its output.
    std::string x(const Arguments& command) const {
        Process client{onDisplay(command)};
        EXPECT_EQ(client.status(), 0) << testing::PrintToString(command) << client.err();
        return client.out();
    }

    /// The game's window, or nothing while it has none.
    std::string findWindow() const {
        Process search{onDisplay({"xdotool", "search", "--onlyvisible", "--name", "^Quilldash$"})};
        return search.status() == 0 ? std::string{linesOf(search.out()).front()} : "";
    }

    std::string rootWindow() const {
        return std::string{
            linesOf(x({"xdotool", "search", "--maxdepth", "0", "--name", ""})).at(0)};
    }

    /// Returns once it has taken charge of the display.
    std::unique_ptr<Process> startWindowManager() {
        auto manager = std::make_unique<Process>(
            onDisplay({"env", "HOME=" + home.path().string(), "openbox", "--startup",
                       "touch " + (home.path() / "managed").string()}));
        require([this] { return exists(home.path() / "managed"); }, "the window manager");
        return manager;
    }

    void focus() {
        require([this] { return !(window = findWindow()).empty(); }, "a window");
        x({"xdotool", "windowfocus", "--sync", window});
    }

    /// Waits for a window whose place or size, as xdotool writes them, has each of these parts.
    void awaitWindowWith(const Arguments& parts) {
        require(
            [&] {
                Process query{onDisplay({"xdotool", "getwindowgeometry", findWindow()})};
                return query.status() == 0 && std::ranges::all_of(parts, [&](const auto& part) {
                           return query.out().find(part) != std::string::npos;
                       });
            },
            "a window with " + testing::PrintToString(parts));
        focus();
    }

    std::string log() const {
        return readTextFile(home.path() / ".local/state/quilldash/quilldash.log");
    }

    void type(const std::string& text) const { x({"xdotool", "type", "--delay", "5", text}); }

    /// By name, or by X key code for a key in a given place whatever the layout.
    void press(Arguments keys) const {
        keys.insert(keys.begin(), {"xdotool", "key"});
        x(keys);
    }

    std::vector<Json> seen(std::string_view event) const {
        return eventsCalled(event, game->out());
    }

    /// Waits until there have been `count` such events, and returns the last of those.
    Json await(const std::string& event, std::size_t count = 1) {
        require([&] { return seen(event).size() >= count; }, event);
        return seen(event).at(count - 1);
    }

    /// Waits until this is what remains of the ribbon's word.
    void awaitRest(const std::string& rest) {
        require([&] { return seen("prompts").back().at("choices").at(0) == rest; }, rest);
    }

    void killServer() const { server_.signal(SIGTERM); }

    /// Sends SIGTERM, and returns the run's summary.
    Json stop() {
        game->signal(SIGTERM);
        return await("summary");
    }

    void require(const std::function<bool()>& done, const std::string& what) {
        eventually([&] { return done() || (game && game->hasEnded()); });
        if (!done()) {
            throw std::runtime_error{"waited in vain for " + what + '\n' + server_.err() +
                                     (game ? game->out() + game->err() : "")};
        }
    }

private:
    static Arguments withOwnDisplay(Arguments server) {
        server.insert(server.end(), {"-displayfd", "1", "-nolisten", "tcp", "-noreset"});
        return server;
    }

    Process server_;
    std::string display_;

protected:
    TemporaryFolder home;
    /// More of the game's environment, as `NAME=VALUE`.
    Arguments variables;
    /// After the server, so that it ends first.
    std::optional<Process> game;
    std::string window;
};

}  // namespace qd::app
