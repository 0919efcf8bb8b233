#include "platform/keyboard.hpp"
#include "platform/monitor.hpp"

namespace qd::platform {

KeyboardHabits keyboardHabits() {
    return {.hasCommandKey = true};
}

void filterHeldKeys(sf::WindowHandle /*window*/) {}

// macOS marks each repeat, so SFML's own switch loses no doubled letter.
void allow(sf::Window& window, KeyRepeat repeat) {
    window.setKeyRepeatEnabled(repeat != KeyRepeat::Never);
}

// The first lesson asks for three keys instead.
Keymap systemKeymap() {
    return {};
}

bool keymapMayHaveChanged() {
    return false;
}

// The system scales the window, and SFML's own fullscreen serves.
std::optional<Monitor> monitorOf(sf::WindowHandle /*window*/) {
    return std::nullopt;
}

void cover(sf::WindowHandle /*window*/, const Monitor& /*monitor*/) {}

}  // namespace qd::platform
