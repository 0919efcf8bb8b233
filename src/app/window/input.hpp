#pragma once

#include <map>
#include <optional>

#include "core/input.hpp"
#include "media/window.hpp"
#include "platform/keyboard.hpp"

namespace qd::app {

/// Turns the window's events into strokes. Characters come only from the text-input stream, so
/// every layout and dead key works, and commands only from keys that are not letters.
class WindowInput {
public:
    explicit WindowInput(platform::KeyboardHabits habits = platform::keyboardHabits())
        : habits_{habits} {}

    /// Call it first, for every event. Where a key's press was lost, this turns its control
    /// character, or else its release, into that press.
    media::WindowEvent withPressRestored(const media::WindowEvent& event);
    std::optional<Stroke> translate(const media::WindowEvent& event, Vec2 windowPixels) const;
    /// Ctrl+V, Cmd+V or Shift+Insert.
    bool pastes(const media::KeyPressed& press) const;
    /// Cmd+Q. Other systems close the window themselves.
    bool quits(const media::KeyPressed& press) const;

private:
    struct KeyRecord {
        /// Since it was last released.
        bool pressed = false;
        /// An input method can send a press's character long after it.
        int charactersDue{};
    };

    std::optional<media::KeyPressed> lostPressBehind(const media::WindowEvent& event);
    void followModifiers(media::Key key, media::Modifiers before, bool down);

    platform::KeyboardHabits habits_;
    media::Modifiers held_;
    /// The last key to move went down, and is no modifier.
    bool keyIsDown_ = false;
    std::map<media::Key, KeyRecord> keys_;
};

}  // namespace qd::app
