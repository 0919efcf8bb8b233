#include "platform/key_bell.hpp"

#include <poll.h>

// Last, because its macros take common words.
#include <X11/Xlib.h>

namespace qd::platform {
namespace {

/// It hears of key presses and nothing else. On SFML's, every frame would ring too.
Display* bellConnection = nullptr;

}  // namespace

void listenForKeys(sf::WindowHandle window) {
    bellConnection = bellConnection != nullptr ? bellConnection : XOpenDisplay(nullptr);
    if (bellConnection != nullptr) {
        XSelectInput(bellConnection, window, KeyPressMask);
        XFlush(bellConnection);
    }
}

void sleepUntilKey(std::chrono::milliseconds longest) {
    pollfd bell{.fd = bellConnection != nullptr ? XConnectionNumber(bellConnection) : -1,
                .events = POLLIN};
    if (poll(&bell, 1, static_cast<int>(longest.count())) > 0) {
        for (XEvent event{}; XPending(bellConnection) > 0;) {
            XNextEvent(bellConnection, &event);
        }
    }
}

}  // namespace qd::platform
