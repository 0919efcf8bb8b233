#include "media/window.hpp"

#include <SFML/Window/Event.hpp>
#include <SFML/Window/VideoMode.hpp>

#include "core/overloaded.hpp"

namespace qd::media {
namespace {

Modifiers modifiersOf(const auto& key) {
    return {.alt = key.alt, .control = key.control, .shift = key.shift, .system = key.system};
}

WindowEvent mouseUsed(Gesture gesture, sf::Vector2i pixel) {
    return MouseUsed{gesture, {static_cast<double>(pixel.x), static_cast<double>(pixel.y)}};
}

WindowEvent buttonMoved(Gesture gesture, const auto& mouse) {
    return mouse.button == sf::Mouse::Button::Left ? mouseUsed(gesture, mouse.position)
                                                   : Change::Unimportant;
}

WindowEvent wheelTurned(const sf::Event::MouseWheelScrolled& mouse) {
    const Gesture gesture = mouse.delta > 0.0F ? Gesture::WheelUp : Gesture::WheelDown;
    return mouse.wheel == sf::Mouse::Wheel::Vertical ? mouseUsed(gesture, mouse.position)
                                                     : Change::Unimportant;
}

}  // namespace

std::optional<WindowEvent> poll(sf::Window& window) {
    using sf::Event;
    const std::optional<Event> event = window.pollEvent();
    if (!event) {
        return std::nullopt;
    }
    return event->visit(Overloaded{
        [](const Event::KeyPressed& key) -> WindowEvent {
            return KeyPressed{key.code, modifiersOf(key)};
        },
        [](const Event::KeyReleased& key) -> WindowEvent {
            return KeyReleased{key.code, modifiersOf(key)};
        },
        [](const Event::TextEntered& text) -> WindowEvent { return TextEntered{text.unicode}; },
        [](const Event::MouseMoved& mouse) { return mouseUsed(Gesture::Move, mouse.position); },
        [](const Event::MouseButtonPressed& mouse) { return buttonMoved(Gesture::Press, mouse); },
        [](const Event::MouseButtonReleased& mouse) {
            return buttonMoved(Gesture::Release, mouse);
        },
        [](const Event::MouseWheelScrolled& mouse) { return wheelTurned(mouse); },
        [](const Event::Closed&) -> WindowEvent { return Change::Closed; },
        [](const Event::Resized&) -> WindowEvent { return Change::Resized; },
        [](const Event::FocusGained&) -> WindowEvent { return Change::GainedFocus; },
        [](const Event::FocusLost&) -> WindowEvent { return Change::LostFocus; },
        [](const auto&) -> WindowEvent { return Change::Unimportant; },
    });
}

void create(sf::Window& window, const char* title, const WindowShape& shape) {
    window.create(sf::VideoMode{shape.size}, title,
                  shape.fullscreen ? sf::State::Fullscreen : sf::State::Windowed,
                  sf::ContextSettings{.antiAliasingLevel = shape.samples});
}

sf::Vector2u desktopSize() {
    return sf::VideoMode::getDesktopMode().size;
}

sf::WindowHandle handleOf(const sf::Window& window) {
    return window.getNativeHandle();
}

unsigned samplesOf(const sf::Window& window) {
    return window.getSettings().antiAliasingLevel;
}

void setIcon(sf::Window& window, const sf::Image& icon) {
    window.setIcon(icon.getSize(), icon.getPixelsPtr());
}

}  // namespace qd::media
