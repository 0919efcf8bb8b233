#pragma once

#include <SFML/Window/Event.hpp>
#include <map>
#include <optional>

#include "core/input.hpp"

namespace qd::app {

/// Turns the window's events into strokes. Characters come only from the text-input stream, so
/// every layout and dead key works, and commands only from keys that are not letters.
class WindowInput {
public:
    /// Call it first, for every event. Once a key has followed a dead key, SFML 2.6 never reports
    /// its press again. This turns its control character, or else its release, into that press.
    void restoreKeyPress(sf::Event& event);
    std::optional<Stroke> translate(const sf::Event& event, Vec2 windowPixels) const;

private:
    struct KeyRecord {
        /// Since it was last released.
        bool pressed = false;
        /// An input method can send a press's character long after it.
        int charactersDue{};
    };

    void followModifiers(sf::Event::KeyEvent key, bool down);

    /// For its modifiers.
    sf::Event::KeyEvent held_{};
    /// The last key to move went down, and is no modifier.
    bool keyIsDown_ = false;
    std::map<sf::Keyboard::Key, KeyRecord> keys_;
};

}  // namespace qd::app
