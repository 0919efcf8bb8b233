#include "platform/keyboard.hpp"

#include <windows.h>

// The system's other headers need that one first.
#include <commctrl.h>

namespace qd::platform {
namespace {

/// The main thread's, which is where the window's messages arrive.
KeyRepeat allowedRepeat = KeyRepeat::Never;

bool mayRepeat(UINT message, WPARAM key) {
    const bool isArrow = message == WM_KEYDOWN && key >= VK_LEFT && key <= VK_DOWN;
    return allowedRepeat == KeyRepeat::ArrowsAndBackspace && (isArrow || key == VK_BACK);
}

LRESULT CALLBACK dropRepeats(HWND window, UINT message, WPARAM key, LPARAM details, UINT_PTR /*id*/,
                             DWORD_PTR /*data*/) {
    const bool isRepeat =
        (message == WM_KEYDOWN || message == WM_CHAR) && (HIWORD(details) & KF_REPEAT) != 0;
    return isRepeat && !mayRepeat(message, key) ? 0
                                                : DefSubclassProc(window, message, key, details);
}

}  // namespace

KeyboardHabits keyboardHabits() {
    return {};
}

void filterHeldKeys(sf::WindowHandle window) {
    SetWindowSubclass(window, dropRepeats, 0, 0);
}

void allow(sf::Window& /*window*/, KeyRepeat repeat) {
    allowedRepeat = repeat;
}

}  // namespace qd::platform
