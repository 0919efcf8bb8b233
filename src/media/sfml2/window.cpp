#include "media/window.hpp"

#include <SFML/Window/Event.hpp>

namespace qd::media {
namespace {

Modifiers modifiersOf(const sf::Event::KeyEvent& key) {
    return {.alt = key.alt, .control = key.control, .shift = key.shift, .system = key.system};
}

WindowEvent mouseUsed(Gesture gesture, const auto& mouse) {
    return MouseUsed{gesture, {static_cast<double>(mouse.x), static_cast<double>(mouse.y)}};
}

WindowEvent buttonMoved(Gesture gesture, const sf::Event::MouseButtonEvent& mouse) {
    return mouse.button == sf::Mouse::Left ? mouseUsed(gesture, mouse) : Change::Unimportant;
}

WindowEvent wheelTurned(const sf::Event::MouseWheelScrollEvent& mouse) {
    return mouse.wheel == sf::Mouse::VerticalWheel
               ? mouseUsed(mouse.delta > 0.0F ? Gesture::WheelUp : Gesture::WheelDown, mouse)
               : Change::Unimportant;
}

}  // namespace

std::optional<WindowEvent> poll(sf::Window& window) {
    sf::Event event{};
    if (!window.pollEvent(event)) {
        return std::nullopt;
    }
    switch (event.type) {
        case sf::Event::KeyPressed:
            return KeyPressed{event.key.code, modifiersOf(event.key)};
        case sf::Event::KeyReleased:
            return KeyReleased{event.key.code, modifiersOf(event.key)};
        case sf::Event::TextEntered:
            return TextEntered{event.text.unicode};
        case sf::Event::MouseMoved:
            return mouseUsed(Gesture::Move, event.mouseMove);
        case sf::Event::MouseButtonPressed:
            return buttonMoved(Gesture::Press, event.mouseButton);
        case sf::Event::MouseButtonReleased:
            return buttonMoved(Gesture::Release, event.mouseButton);
        case sf::Event::MouseWheelScrolled:
            return wheelTurned(event.mouseWheelScroll);
        case sf::Event::Closed:
            return Change::Closed;
        case sf::Event::Resized:
            return Change::Resized;
        case sf::Event::GainedFocus:
            return Change::GainedFocus;
        case sf::Event::LostFocus:
            return Change::LostFocus;
        default:
            return Change::Unimportant;
    }
}

void create(sf::Window& window, const char* title, const WindowShape& shape) {
    sf::ContextSettings context;
    context.antialiasingLevel = shape.samples;
    window.create(sf::VideoMode{shape.size.x, shape.size.y}, title,
                  shape.fullscreen ? sf::Style::Fullscreen : sf::Style::Default, context);
}

sf::Vector2u desktopSize() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getSystemHandle();
}

unsigned samplesOf(const sf::Window& window) {
    return window.getSettings().antialiasingLevel;
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
}

}  // namespace qd::media
