#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens {

/// The whole game without its window: keys and ticks go in, and scenes and events come out.
class Game {
public:
    /// Throws `BadInput` if the flags name an unusable file.
    Game(settings::SettingsFile settings, game::GameSetup setup);

    void handle(const Input& input);
    /// Advances by `kTick`.
    void tick();
    void describe(Scene& scene);
    /// Saves and reports whatever is under way, and ends the game.
    void close();

    bool isOver() const { return context_.screens.isEmpty(); }
    /// The screen on top, until the game is over.
    const Screen& screen() const { return context_.screens.top(); }
    /// Whether the picture changes without input.
    bool isMoving() const;
    Seconds playTime() const { return kTick * static_cast<double>(ticksPlayed_); }
    /// What has happened since the caller last cleared them.
    Events& events() { return context_.events; }
    Context& context() { return context_; }

    /// In page units.
    void setWindowSize(Vec2 size) { context_.windowSize = size; }
    /// Shows a screen that was made with `context()`.
    void open(std::unique_ptr<Screen> screen);

private:
    ui::Page layOut(const std::function<ui::Node()>& view);
    ui::Page layOutScreen();
    /// Runs a screen's work. An unusable file becomes a notice, and the screen stays up.
    template <typename Work>
    void attempt(const Work& work);
    /// Makes the transitions that were asked for since there were that many events.
    void showNextScreen(std::size_t eventsBefore);

    Context context_;
    std::int64_t ticksPlayed_{};
    std::uint32_t cuts_{};
    bool latencyPatchIsWhite_{};
};

}  // namespace qd::screens
