#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <functional>

// Under X11 the display is another program, which may be missing or go away.
namespace qd::platform {

/// Prepares Xlib for two threads, and the locale for dead keys. Call it on the main thread.
void prepareDisplay();

/// Throws if there is no display, where SFML would abort. Call it before any other thread reads
/// the environment, which it may change.
void requireDisplay();

/// For the two classes below.
void saveOnLosingDisplay(const std::function<void()>& save);
void watchWindow(sf::WindowHandle window);

/// Xlib cannot go on without its server. While this lives, losing it runs `save` on the main
/// thread, and then ends the program with status 1.
class DisplayWatch {
public:
    explicit DisplayWatch(const std::function<void()>& save) { saveOnLosingDisplay(save); }
    DisplayWatch(const DisplayWatch&) = delete;
    DisplayWatch& operator=(const DisplayWatch&) = delete;
    ~DisplayWatch() { saveOnLosingDisplay({}); }
};

/// While this lives, a window that is destroyed from outside counts as a lost display.
class WindowWatch {
public:
    explicit WindowWatch(sf::WindowHandle window) { watchWindow(window); }
    WindowWatch(const WindowWatch&) = delete;
    WindowWatch& operator=(const WindowWatch&) = delete;
    ~WindowWatch() { watchWindow({}); }
};

/// Another thread that finds the display gone stops for good, so the main one must call this often,
/// and whenever it waits for that thread.
void exitIfDisplayIsLost();

}  // namespace qd::platform
