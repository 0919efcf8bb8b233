#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "screens/context.hpp"
#include "settings/file.hpp"
#include "ui/notice.hpp"

namespace qd {

struct GameSetup {
    Folders folders;
    std::vector<ZoneRules> zones;
    /// The font that the player's words must be legible in.
    std::filesystem::path wordFont;
    RunRequest flags;
    /// Starts with `flags` instead of the title.
    bool skipsTitle = false;
    std::optional<std::string> profile;
    bool keepsHistory = true;
    /// The game ends after this much play.
    std::optional<Seconds> playLimit;
    Seed seed{};
    std::function<std::chrono::year_month_day()> today;
};

/// The whole game without its window: keys and ticks go in, and scenes and events come out.
class Game {
public:
    /// Throws `BadInput` if the flags name an unusable file.
    Game(SettingsFile settings, GameSetup setup);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    void handle(const Input& input);
    /// Advances by `kTick`.
    void tick();
    void describe(Scene& scene) const;
    /// Saves and reports whatever is under way, and ends the game.
    void close();

    bool isOver() const { return screens_.isEmpty(); }
    /// The screen on top, until the game is over.
    const Screen& screen() const { return screens_.top(); }
    /// Whether the picture changes without input.
    bool isMoving() const;
    Seconds playTime() const { return kTick * static_cast<double>(ticksPlayed_); }
    /// What has happened since the caller last cleared them.
    Events& events() { return events_; }
    Context& context() { return context_; }

    /// In page units.
    void setWindowSize(Vec2 size) { windowSize_ = size; }
    /// Shows a screen that was made with `context()`.
    void open(std::unique_ptr<Screen> screen);

private:
    void checkWordFlags();
    /// Runs a screen's work. An unusable file becomes a notice, and the screen stays up.
    template <typename Work>
    void attempt(const Work& work);
    /// Makes the transitions that were asked for since there were that many events.
    void showNextScreen(std::size_t eventsBefore);

    SettingsFile settings_;
    GameSetup setup_;
    Events events_;
    Notice notice_;
    Vec2 windowSize_{kPage.width, kPage.height};
    Random seeds_;
    std::unique_ptr<WordLibrary> words_;
    std::unique_ptr<Trainer> trainer_;
    Context context_;
    /// After all that its screens refer to, so that they are destroyed first.
    ScreenStack screens_;
    std::int64_t ticksPlayed_{};
    std::uint32_t cuts_{};
    bool latencyPatchIsWhite_{};
};

}  // namespace qd
