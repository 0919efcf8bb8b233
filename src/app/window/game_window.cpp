#include "app/window/game_window.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Graphics/Image.hpp>
#include <algorithm>

#include "media/window.hpp"
#include "platform/keyboard.hpp"
#include "platform/monitor.hpp"
#include "render/software/output.hpp"

namespace qd::app {
namespace {

sf::Vector2i wholePixels(Vec2 size) {
    return {static_cast<int>(std::lround(size.x)), static_cast<int>(std::lround(size.y))};
}

/// A size that the player chose is in pixels. The default grows with the desktop, as far as fits.
Vec2 windowedSize(const settings::WindowSettings& settings,
                  const std::optional<platform::Monitor>& monitor) {
    constexpr double kMostOfMonitor = 0.9;
    constexpr settings::WindowSettings kUsual;
    const Vec2 size{static_cast<double>(settings.width), static_cast<double>(settings.height)};
    if (!monitor || settings.width != kUsual.width || settings.height != kUsual.height) {
        return size;
    }
    const double fits =
        kMostOfMonitor * std::min(monitor->area.width / size.x, monitor->area.height / size.y);
    return size * std::max(1.0, std::min(monitor->scale, fits));
}

}  // namespace

void GameWindow::open(const settings::WindowSettings& settings, const std::filesystem::path& icon) {
    createOnItsMonitor(settings);
    platform::filterHeldKeys(media::handleOf(*this));
    setVerticalSyncEnabled(settings.vsync);
    if (sf::Image image; image.loadFromFile(icon.string())) {
        media::setIcon(*this, image);
    }
    // Only OpenGL can take several samples a pixel.
    drawsInSoftware_ =
        settings.renderer != settings::RendererChoice::OpenGl && media::samplesOf(*this) == 0 &&
        (settings.renderer == settings::RendererChoice::Software || render::openGlIsEmulated());
    spdlog::info("Drawing {}", drawsInSoftware_ ? "in software" : "with OpenGL");
    std::ignore = setActive(false);
}

void GameWindow::createOnItsMonitor(const settings::WindowSettings& settings) {
    const bool wasOpen = isOpen();
    const auto monitor = platform::monitorOf(wasOpen ? media::handleOf(*this) : sf::WindowHandle{});
    const Vec2 size = settings.fullscreen && monitor
                          ? Vec2{monitor->area.width, monitor->area.height}
                          : windowedSize(settings, monitor);
    const bool bySfml = settings.fullscreen && !monitor;
    media::create(*this, "Quilldash",
                  {.size = bySfml ? media::desktopSize() : sf::Vector2u{wholePixels(size)},
                   .fullscreen = bySfml,
                   .samples = static_cast<unsigned>(settings.antialiasing)});
    if (!monitor) {
        // SFML confines the pointer to its fullscreen window, which shuts off any other monitor.
        setMouseCursorGrabbed(false);
    } else if (settings.fullscreen) {
        platform::cover(media::handleOf(*this), *monitor);
    } else if (wasOpen) {
        // The first window is the desktop's to place.
        const Vec2 corner = monitor->area.centre() - size / 2.0;
        setPosition(wholePixels(
            {std::max(corner.x, monitor->area.left), std::max(corner.y, monitor->area.top)}));
    }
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
