#pragma once

#include <SFML/Graphics/RenderWindow.hpp>
#include <atomic>
#include <filesystem>

#include "core/geometry.hpp"
#include "settings/settings.hpp"

namespace qd::app {

/// A window that one thread can poll while another draws. SFML's own resizes its view and its
/// cached size inside `pollEvent`; this one leaves the view to the draw thread.
class GameWindow : public sf::RenderWindow {
public:
    /// Makes the window, or makes it again, and releases its context for the draw thread. No draw
    /// thread may be running.
    void open(const settings::WindowSettings& settings, const std::filesystem::path& icon);

    sf::Vector2u getSize() const override { return size_.load(); }
    Vec2 pixels() const;
    /// Whether the game fills the pixels itself.
    bool drawsInSoftware() const { return drawsInSoftware_; }

protected:
    void onCreate() override;
    void onResize() override { size_ = sf::Window::getSize(); }

private:
    void createOnItsMonitor(const settings::WindowSettings& settings);

    std::atomic<sf::Vector2u> size_;
    bool drawsInSoftware_ = false;
};

}  // namespace qd::app
