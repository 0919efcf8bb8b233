#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>

#include "core/geometry.hpp"
#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd {

/// A character from the text-input event stream, Space included. Never a control character.
struct Typed {
    char32_t character{};

    bool operator==(const Typed&) const = default;
};

enum class Command : std::uint8_t {
    Backspace,
    Enter,
    Escape,
    Tab,
    Up,
    Down,
    Left,
    Right,
    TakeBackWord,
    BackTab,
    Delete,
    Home,
    End
};
constexpr auto namesOf(Command /*tag*/) {
    return std::array{
        "backspace"sv, "enter"sv,          "escape"sv,    "tab"sv,    "up"sv,   "down"sv, "left"sv,
        "right"sv,     "ctrl+backspace"sv, "shift+tab"sv, "delete"sv, "home"sv, "end"sv};
}

enum class Gesture : std::uint8_t { Move, Press, Release, WheelUp, WheelDown };

/// The mouse, placed on the 1280 x 720 page that menus are laid out on.
struct Pointer {
    Gesture gesture{};
    Vec2 place;
};

/// The window lost focus, or the machine slept.
struct Interrupted {};

/// The clipboard's text, with `\n` between its lines. Only a place for text takes it.
struct Pasted {
    std::u32string text;
};

using Stroke = std::variant<Typed, Command, Pointer, Interrupted, Pasted>;

constexpr bool isKey(const Stroke& stroke, Command key) {
    const auto* command = std::get_if<Command>(&stroke);
    return command != nullptr && *command == key;
}

/// Backspace, with or without Ctrl.
constexpr bool takesBack(const Stroke& stroke) {
    return isKey(stroke, Command::Backspace) || isKey(stroke, Command::TakeBackWord);
}

struct Input {
    Stroke stroke;
    /// How long after the latest tick it was polled, from zero to one tick. Key times are thus
    /// finer than the fixed step.
    Seconds sinceTick{};
};

}  // namespace qd
