#include "app/window_input.hpp"

#include <SFML/Window/Event.hpp>
#include <utility>

#include "core/unicode.hpp"
#include "scene/widgets.hpp"

namespace qd {
namespace {

std::optional<Stroke> commandOf(sf::Keyboard::Key key) {
    switch (key) {
        case sf::Keyboard::Backspace:
            return Command::Backspace;
        case sf::Keyboard::Enter:
            return Command::Enter;
        case sf::Keyboard::Escape:
            return Command::Escape;
        case sf::Keyboard::Tab:
            return Command::Tab;
        case sf::Keyboard::Up:
            return Command::Up;
        case sf::Keyboard::Down:
            return Command::Down;
        case sf::Keyboard::Left:
            return Command::Left;
        case sf::Keyboard::Right:
            return Command::Right;
        default:
            return std::nullopt;
    }
}

std::optional<Stroke> pointerOf(const sf::Event& event, Vec2 windowPixels) {
    const auto at = [windowPixels](Gesture gesture, const auto& mouse) {
        const Vec2 pixel{static_cast<double>(mouse.x), static_cast<double>(mouse.y)};
        const Vec2 fromCentre =
            pixel / pixelsPerPageUnit(windowPixels) - sizeOnPage(windowPixels) / 2.0;
        return Pointer{gesture, kPage.centre() + fromCentre};
    };
    if (event.type == sf::Event::MouseMoved) {
        return at(Gesture::Move, event.mouseMove);
    }
    if (event.type == sf::Event::MouseWheelScrolled &&
        event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) {
        return at(event.mouseWheelScroll.delta > 0.0F ? Gesture::WheelUp : Gesture::WheelDown,
                  event.mouseWheelScroll);
    }
    const bool pressed = event.type == sf::Event::MouseButtonPressed;
    if ((pressed || event.type == sf::Event::MouseButtonReleased) &&
        event.mouseButton.button == sf::Mouse::Left) {
        return at(pressed ? Gesture::Press : Gesture::Release, event.mouseButton);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Stroke> WindowInput::translate(const sf::Event& event, Vec2 windowPixels) {
    switch (event.type) {
        case sf::Event::KeyPressed:
            // Ctrl and Alt together are AltGr on some systems.
            inShortcut_ = event.key.alt != event.key.control || event.key.system;
            return event.key.alt || event.key.system ? std::nullopt : commandOf(event.key.code);
        case sf::Event::TextEntered:
            if (std::exchange(inShortcut_, false) || isControl(event.text.unicode)) {
                return std::nullopt;
            }
            return Typed{event.text.unicode};
        case sf::Event::LostFocus:
            return Interrupted{};
        default:
            return pointerOf(event, windowPixels);
    }
}

}  // namespace qd
