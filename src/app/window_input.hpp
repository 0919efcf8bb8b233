#pragma once

#include <optional>

#include "core/input.hpp"

namespace sf {
class Event;
}

namespace qd {

/// Turns the window's events into strokes. Characters come only from the text-input stream, so
/// every layout and dead key works, and commands only from keys that are not letters.
class WindowInput {
public:
    std::optional<Stroke> translate(const sf::Event& event, Vec2 windowPixels);

private:
    /// Alt+A and Ctrl+1 are followed by their plain character, which nobody meant to type.
    bool inShortcut_{};
};

}  // namespace qd
