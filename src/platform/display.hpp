#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <functional>
#include <optional>

// What is particular to X11, apart from its keys.
namespace qd::platform {

/// Prepares Xlib for two threads, and the locale for dead keys. Call it on the main thread.
void prepareDisplay();

/// Throws if there is no display, where SFML would abort. Call it before any other thread reads
/// the environment, which it may change.
void requireDisplay();
/// In hertz, if the display says.
std::optional<int> refreshRate();

/// Xlib cannot go on without its server. While this lives, losing it runs `save` on the main
/// thread, and then ends the program with status 1.
class DisplayWatch {
public:
    explicit DisplayWatch(std::function<void()> save);
    DisplayWatch(const DisplayWatch&) = delete;
    DisplayWatch& operator=(const DisplayWatch&) = delete;
    ~DisplayWatch();
};

/// While this lives, a window that is destroyed from outside counts as a lost display.
class WindowWatch {
public:
    explicit WindowWatch(sf::WindowHandle window);
    WindowWatch(const WindowWatch&) = delete;
    WindowWatch& operator=(const WindowWatch&) = delete;
    ~WindowWatch();
};

/// Another thread that finds the display gone stops for good, so the main one must call this often,
/// and whenever it waits for that thread.
void exitIfDisplayIsLost();

}  // namespace qd::platform
