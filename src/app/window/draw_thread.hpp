#pragma once

#include <SFML/Graphics/Image.hpp>
#include <atomic>
#include <future>
#include <optional>
#include <thread>

#include "app/window/game_window.hpp"
#include "render/renderer.hpp"
#include "scene/scene_exchange.hpp"

namespace qd::app {

/// Draws what the exchange delivers, from its construction until its destruction, which joins it.
/// The window and the renderer are its own for that long. The public functions are for the update
/// thread.
class DrawThread {
public:
    DrawThread(GameWindow& window, SceneExchange& exchange, render::Renderer& renderer,
               const settings::WindowSettings& settings);
    DrawThread(const DrawThread&) = delete;
    DrawThread& operator=(const DrawThread&) = delete;
    ~DrawThread();

    /// Throws whatever ended the thread, if anything has.
    void rethrowFailure();
    bool hasDrawn() const { return hasDrawn_; }

    /// The newest frame whose delivery wanted a screenshot, once.
    std::optional<sf::Image> takeScreenshot();

private:
    void run(const std::stop_token& stop);
    void keepScreenshot();

    GameWindow& window_;
    SceneExchange& exchange_;
    render::Renderer& renderer_;
    settings::WindowSettings settings_;
    std::atomic<bool> hasDrawn_;
    Guarded<std::optional<sf::Image>> screenshot_;
    std::future<void> outcome_;
    /// Last, so that it is joined before the rest is destroyed.
    std::jthread thread_;
};

}  // namespace qd::app
