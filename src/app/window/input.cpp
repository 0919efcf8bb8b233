#include "app/window/input.hpp"

#include <utility>

#include "core/unicode.hpp"
#include "scene/widgets.hpp"

namespace qd::app {
namespace {

std::optional<sf::Keyboard::Key> keyThatTypes(char32_t control) {
    switch (control) {
        case U'\b':
            return sf::Keyboard::Backspace;
        case U'\t':
            return sf::Keyboard::Tab;
        case U'\r':
            return sf::Keyboard::Enter;
        case U'\x1B':
            return sf::Keyboard::Escape;
        default:
            return std::nullopt;
    }
}

std::optional<Stroke> commandOf(const sf::Event::KeyEvent& key) {
    if (key.alt || key.system) {
        return std::nullopt;
    }
    switch (key.code) {
        case sf::Keyboard::Backspace:
            return key.control ? Command::TakeBackWord : Command::Backspace;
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

void WindowInput::restoreKeyPress(sf::Event& event) {
    const auto becomePressOf = [&event](sf::Event::KeyEvent key, sf::Keyboard::Key code) {
        event.type = sf::Event::KeyPressed;
        event.key = key;
        event.key.code = code;
    };
    if (event.type == sf::Event::KeyPressed) {
        followModifiers(event.key, true);
        keys_[event.key.code].pressed = true;
        ++keys_[event.key.code].charactersDue;
    } else if (event.type == sf::Event::KeyReleased) {
        followModifiers(event.key, false);
        // Only a key that has been heard from can have fallen silent.
        if (const auto key = keys_.find(event.key.code);
            key != keys_.end() && !std::exchange(key->second.pressed, false)) {
            becomePressOf(event.key, event.key.code);
        }
    } else if (const auto code = event.type == sf::Event::TextEntered
                                     ? keyThatTypes(event.text.unicode)
                                     : std::nullopt) {
        KeyRecord& key = keys_[*code];
        // Ctrl+H types a Backspace's character, and Ctrl+M an Enter's.
        const bool byShortcut = held_.control && keyIsDown_;
        if (key.charactersDue > 0) {
            --key.charactersDue;
        } else if (!byShortcut) {
            key.pressed = true;
            becomePressOf(held_, *code);
        }
    } else if (event.type == sf::Event::LostFocus) {
        held_ = {};
    }
}

// An event tells the modifiers as they were before it. The right Alt key may be AltGr.
void WindowInput::followModifiers(sf::Event::KeyEvent key, bool down) {
    held_ = key;
    keyIsDown_ = false;
    if (key.code == sf::Keyboard::LControl || key.code == sf::Keyboard::RControl) {
        held_.control = down;
    } else if (key.code == sf::Keyboard::LSystem || key.code == sf::Keyboard::RSystem) {
        held_.system = down;
    } else if (key.code == sf::Keyboard::LAlt || (key.code == sf::Keyboard::RAlt && !down)) {
        held_.alt = down;
    } else {
        keyIsDown_ = down;
    }
}

std::optional<Stroke> WindowInput::translate(const sf::Event& event, Vec2 windowPixels) const {
    switch (event.type) {
        case sf::Event::KeyPressed:
            return commandOf(event.key);
        case sf::Event::TextEntered:
            // Alt+A and Ctrl+1 come with their plain character, which nobody meant to type. AltGr
            // is none of these modifiers.
            if (held_.control || held_.alt || held_.system || isControl(event.text.unicode)) {
                return std::nullopt;
            }
            return Typed{event.text.unicode};
        case sf::Event::LostFocus:
            return Interrupted{};
        default:
            return pointerOf(event, windowPixels);
    }
}

}  // namespace qd::app
