#pragma once

#include <SFML/Window/Window.hpp>
#include <cstdint>

#include "core/keymap.hpp"

namespace qd::platform {

/// How a system's keys reach the window.
struct KeyboardHabits {
    /// Alt+A and Ctrl+1 come with their plain character, which nobody meant to type. Elsewhere any
    /// character was meant: Windows reports AltGr as Ctrl+Alt, and a Mac types with Alt.
    bool shortcutsSendText = false;
    /// Once a key has followed a dead key, SFML 2.6 never reports its press again.
    bool losesPresses = false;
    /// Shortcuts take the Command key in place of Ctrl.
    bool hasCommandKey = false;
};
KeyboardHabits keyboardHabits();

/// Makes a held key act once. Call it for each new window, while its OpenGL context is active and
/// no other thread uses it. A key that is down by then does nothing until it has been let go.
void filterHeldKeys(sf::WindowHandle window);

enum class KeyRepeat : std::uint8_t { Never, ArrowsAndBackspace };
void allow(sf::Window& window, KeyRepeat repeat);

/// What the keys type now, by the keymap itself and not by its name. The main thread's, as is the
/// next.
Keymap systemKeymap();
/// Since it was last read. It does not wait for the system.
bool keymapMayHaveChanged();

}  // namespace qd::platform
