#include "app/game_window.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Graphics/Image.hpp>

namespace qd {

void GameWindow::open(const WindowSettings& settings, const std::filesystem::path& icon) {
    // SFML indexes the list of modes without checking it.
    const bool fullscreen = settings.fullscreen && !sf::VideoMode::getFullscreenModes().empty();
    if (settings.fullscreen && !fullscreen) {
        spdlog::warn("This display has no fullscreen modes, so the game stays in a window");
    }
    const sf::VideoMode windowed{static_cast<unsigned>(settings.width),
                                 static_cast<unsigned>(settings.height)};
    sf::ContextSettings context;
    context.antialiasingLevel = static_cast<unsigned>(settings.antialiasing);
    create(fullscreen ? sf::VideoMode::getDesktopMode() : windowed, "Quilldash",
           fullscreen ? sf::Style::Fullscreen : sf::Style::Default, context);

    // Key repeat stays on: turning it off makes SFML drop the second of a fast doubled letter.
    setVerticalSyncEnabled(settings.vsync);
    // SFML confines the pointer to a fullscreen window, which shuts off any other monitor.
    setMouseCursorGrabbed(false);
    if (sf::Image image; image.loadFromFile(icon)) {
        setIcon(image.getSize().x, image.getSize().y, image.getPixelsPtr());
    }
    setActive(false);
}

void GameWindow::onCreate() {
    size_ = sf::Window::getSize();
    sf::RenderWindow::onCreate();
}

}  // namespace qd
