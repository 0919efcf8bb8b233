#include "app/window/game_window.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Graphics/Image.hpp>

#include "platform/held_keys.hpp"
#include "render/software/output.hpp"

namespace qd::app {

void GameWindow::open(const settings::WindowSettings& settings, const std::filesystem::path& icon) {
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

    platform::filterHeldKeys(getSystemHandle());
    setVerticalSyncEnabled(settings.vsync);
    // SFML confines the pointer to a fullscreen window, which shuts off any other monitor.
    setMouseCursorGrabbed(false);
    if (sf::Image image; image.loadFromFile(icon)) {
        setIcon(image.getSize().x, image.getSize().y, image.getPixelsPtr());
    }
    // Only OpenGL can take several samples a pixel.
    drawsInSoftware_ =
        settings.renderer != settings::RendererChoice::OpenGl &&
        getSettings().antialiasingLevel == 0 &&
        (settings.renderer == settings::RendererChoice::Software || render::openGlIsEmulated());
    spdlog::info("Drawing {}", drawsInSoftware_ ? "in software" : "with OpenGL");
    setActive(false);
}

Vec2 GameWindow::pixels() const {
    const sf::Vector2u size = getSize();
    return {static_cast<double>(size.x), static_cast<double>(size.y)};
}

void GameWindow::onCreate() {
    size_ = sf::Window::getSize();
    sf::RenderWindow::onCreate();
}

}  // namespace qd::app
