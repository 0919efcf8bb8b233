#pragma once

#include <SFML/Graphics/Image.hpp>
#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Window.hpp>
#include <cstdint>
#include <optional>
#include <variant>

#include "core/input.hpp"

// What SFML 2 and SFML 3 spell differently. The build picks the folder that defines it.
namespace qd::media {

using Key = sf::Keyboard::Key;

struct Modifiers {
    bool alt = false;
    bool control = false;
    bool shift = false;
    bool system = false;
};

struct KeyPressed {
    Key key{};
    Modifiers held;
};
struct KeyReleased {
    Key key{};
    Modifiers held;
};
struct TextEntered {
    char32_t character{};
};
/// The left button, the upright wheel or a move.
struct MouseUsed {
    Gesture gesture{};
    Vec2 pixel;
};
enum class Change : std::uint8_t { Closed, Resized, GainedFocus, LostFocus, Unimportant };

using WindowEvent = std::variant<KeyPressed, KeyReleased, TextEntered, MouseUsed, Change>;

std::optional<WindowEvent> poll(sf::Window& window);

struct WindowShape {
    sf::Vector2u size;
    /// SFML's own kind, which takes the primary monitor.
    bool fullscreen = false;
    unsigned samples{};
};

void create(sf::Window& window, const char* title, const WindowShape& shape);
sf::Vector2u desktopSize();
sf::WindowHandle handleOf(const sf::Window& window);
/// A pixel, or zero without antialiasing.
unsigned samplesOf(const sf::Window& window);
void setIcon(sf::Window& window, const sf::Image& icon);

}  // namespace qd::media
