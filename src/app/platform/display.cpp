#include "app/platform/display.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <thread>
#include <utility>

// Last, because their macros take common words.
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace qd::platform {
namespace {

std::atomic<bool> requestRefused;
std::atomic<bool> connectionLost;
std::thread::id mainThread;
/// The main thread's.
std::function<void()> saveBeforeExit;

/// Never closed: a server with no other client would reset, and refuse SFML in the meantime.
Display* sharedDisplay() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

/// Xlib exits if this returns.
[[noreturn]] int onLostConnection(Display* display) {
    connectionLost = true;
    if (std::this_thread::get_id() == mainThread) {
        exitIfDisplayIsLost();
    }
    // Xlib has locked it for this thread, which would stop the main one too.
    XUnlockDisplay(display);
    while (true) {
        pause();
    }
}

/// SFML 2.6 asks for the input method that XMODIFIERS names. If that is not running, it gets no
/// dead keys and garbles every letter outside ASCII.
void dropMissingInputMethod(Display* display) {
    const char* const wanted = std::getenv("XMODIFIERS");
    if (wanted == nullptr) {
        return;
    }
    XSetLocaleModifiers("");
    if (XIM method = XOpenIM(display, nullptr, nullptr, nullptr)) {
        XCloseIM(method);
    } else {
        spdlog::info("XMODIFIERS is {}, which is not running, so it is ignored", wanted);
        setenv("XMODIFIERS", "@im=none", /*overwrite=*/1);
    }
    // SFML 2.5 takes whatever was set last, and would send every key round a running one.
    XSetLocaleModifiers("@im=none");
}

}  // namespace

void prepareDisplay() {
    XInitThreads();
    std::setlocale(LC_CTYPE, "");
    mainThread = std::this_thread::get_id();
    // Xlib's own handlers call `exit`, which would destroy what the other thread is using.
    XSetErrorHandler([](Display*, XErrorEvent*) {
        requestRefused = true;
        return 0;
    });
    XSetIOErrorHandler(onLostConnection);
}

void requireDisplay() {
    if (sharedDisplay() == nullptr) {
        throw std::runtime_error{
            "cannot open the display. Start the game from a desktop, check DISPLAY, or use "
            "--headless"};
    }
    dropMissingInputMethod(sharedDisplay());
}

std::optional<int> refreshRate() {
    Display* const display = sharedDisplay();
    int unused = 0;
    if (display == nullptr || XRRQueryExtension(display, &unused, &unused) == 0) {
        return std::nullopt;
    }
    const std::unique_ptr<XRRScreenConfiguration, void (*)(XRRScreenConfiguration*)> screen{
        XRRGetScreenInfo(display, XDefaultRootWindow(display)), XRRFreeScreenConfigInfo};
    const int rate = screen ? XRRConfigCurrentRate(screen.get()) : 0;
    return rate > 0 ? std::optional{rate} : std::nullopt;
}

// Other requests fail too, such as a question to a window manager that has exited.
bool isGone(sf::WindowHandle window) {
    XWindowAttributes unused{};
    return requestRefused.exchange(false) &&
           XGetWindowAttributes(sharedDisplay(), window, &unused) == 0;
}

DisplayWatch::DisplayWatch(std::function<void()> save) {
    saveBeforeExit = std::move(save);
}

DisplayWatch::~DisplayWatch() {
    saveBeforeExit = nullptr;
}

void exitIfDisplayIsLost() {
    if (!connectionLost) {
        return;
    }
    std::fputs("quilldash: the connection to the display was lost\n", stderr);
    try {
        if (saveBeforeExit) {
            saveBeforeExit();
        }
    } catch (const std::exception& cause) {
        // There are Xlib's frames below, which an exception must not pass through.
        spdlog::error("{}", cause.what());
    }
    std::_Exit(EXIT_FAILURE);
}

}  // namespace qd::platform
