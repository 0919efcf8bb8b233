#include "platform/keyboard.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <span>
#include <utility>

#include "core/guarded.hpp"

// Last, because their macros take common words.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xlibint.h>
#include <X11/keysym.h>
#undef min
#undef max

namespace qd::platform {
namespace {

constexpr std::size_t kKeyCodes = 256;
/// A bit for each key code, set while the key is down.
using KeysDown = std::span<const char, kKeyCodes / 8>;

enum class KeyState : std::uint8_t {
    Up,
    Down,
    /// It went down before the window had the keyboard.
    Stale,
};

struct Keys {
    std::array<KeyState, kKeyCodes> states{};
    std::array<bool, kKeyCodes> repeatable{};
    std::uint64_t eventsSeen{};

    /// Releases go astray while another window has the keyboard.
    void follow(KeysDown keymap) {
        for (std::size_t code = 0; code < kKeyCodes; ++code) {
            if ((static_cast<unsigned char>(keymap[code / 8]) & (1U << (code % 8))) == 0) {
                states.at(code) = KeyState::Up;
            } else if (states.at(code) == KeyState::Up) {
                states.at(code) = KeyState::Stale;
            }
        }
    }
};

/// Whichever thread is talking to the server reads its events.
Guarded<Keys> keys;
std::atomic<KeyRepeat> allowedRepeat;

bool passes(const XEvent& event, Keys& known) {
    ++known.eventsSeen;
    if (event.type == KeymapNotify) {
        known.follow(event.xkeymap.key_vector);
        return false;
    }
    const std::size_t code = event.xkey.keycode % kKeyCodes;
    KeyState& state = known.states.at(code);
    if (event.type == KeyRelease) {
        return std::exchange(state, KeyState::Up) == KeyState::Down;
    }
    if (state == KeyState::Up) {
        state = KeyState::Down;
        return true;
    }
    return state == KeyState::Down && known.repeatable.at(code) &&
           allowedRepeat == KeyRepeat::ArrowsAndBackspace;
}

/// Xlib's hook for an event as it arrives, which queues it unless this returns false.
Bool readKeyEvent(Display* display, XEvent* event, xEvent* wire) {
    _XWireToEvent(display, event, wire);
    return keys.with([event](Keys& known) { return passes(*event, known); }) ? True : False;
}

std::array<bool, kKeyCodes> repeatableKeys(Display* display) {
    constexpr std::array<KeySym, 5> kRepeatable{XK_Left, XK_Right, XK_Up, XK_Down, XK_BackSpace};
    std::array<bool, kKeyCodes> repeatable{};
    for (std::size_t code = 0; code < kKeyCodes; ++code) {
        const KeySym symbol = XkbKeycodeToKeysym(display, static_cast<KeyCode>(code), 0, 0);
        repeatable.at(code) = std::ranges::count(kRepeatable, symbol) > 0;
    }
    return repeatable;
}

}  // namespace

KeyboardHabits keyboardHabits() {
    return {.shortcutsSendText = true, .losesPresses = true};
}

// SFML's own switch goes by the time between a release and a press, so it also drops the second of
// a fast doubled letter. Here the server says which is which.
void filterHeldKeys(sf::WindowHandle window) {
    // The only way to SFML's own connection.
    Display* const display = glXGetCurrentDisplay();
    XWindowAttributes attributes{};
    if (display == nullptr || XGetWindowAttributes(display, window, &attributes) == 0) {
        return;
    }
    for (const int type : {KeyPress, KeyRelease, KeymapNotify}) {
        XESetWireToEvent(display, type, readKeyEvent);
    }
    // A repeat is now a press with no release before it.
    XkbSetDetectableAutoRepeat(display, True, nullptr);
    XSelectInput(display, window, attributes.your_event_mask | KeymapStateMask);
    const auto repeatable = repeatableKeys(display);

    // Asked again if a key moved meanwhile, or an old answer would undo that.
    const auto eventsSeen = [] { return keys.with([](Keys& known) { return known.eventsSeen; }); };
    std::array<char, KeysDown::extent> keymap{};
    std::uint64_t before = 0;
    do {
        before = eventsSeen();
        XQueryKeymap(display, keymap.data());
    } while (before != eventsSeen());
    keys.with([&](Keys& known) {
        known = {.repeatable = repeatable};
        known.follow(keymap);
    });
}

void allow(sf::Window& /*window*/, KeyRepeat repeat) {
    allowedRepeat = repeat;
}

}  // namespace qd::platform
