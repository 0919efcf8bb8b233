#include "platform/display.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <thread>

// Last, because its macros take common words.
#include "platform/linux/connection.hpp"

namespace qd::platform {
namespace {

enum class Loss : std::uint8_t { Nothing, Connection, GameWindow };

std::atomic<Loss> loss;
std::atomic<sf::WindowHandle> watchedWindow;
std::thread::id mainThread;
/// The main thread's.
std::function<void()> saveBeforeExit;

/// Xlib would exit if this returned after a lost connection, and Mesa would draw a lost window at
/// a size that it never read.
[[noreturn]] void stopFor(Loss cause, Display* display) {
    loss = cause;
    if (std::this_thread::get_id() == mainThread) {
        exitIfDisplayIsLost();
    }
    // Xlib has locked it for this thread, which would stop the main one too.
    XUnlockDisplay(display);
    while (true) {
        pause();
    }
}

// Other requests may fail harmlessly, such as a question to a window manager that has exited.
int onRefusedRequest(Display* display, XErrorEvent* error) {
    if ((error->error_code == BadWindow || error->error_code == BadDrawable) &&
        error->resourceid != None && error->resourceid == watchedWindow) {
        stopFor(Loss::GameWindow, display);
    }
    return 0;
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

// Never closed: a server with no other client would reset, and refuse SFML in the meantime.
Display* sharedDisplay() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

void prepareDisplay() {
    XInitThreads();
    std::setlocale(LC_CTYPE, "");
    mainThread = std::this_thread::get_id();
    // Xlib's own handlers call `exit`, which would destroy what the other thread is using.
    XSetErrorHandler(onRefusedRequest);
    XSetIOErrorHandler([](Display* display) -> int { stopFor(Loss::Connection, display); });
}

void requireDisplay() {
    if (sharedDisplay() == nullptr) {
        throw std::runtime_error{
            "cannot open the display. Start the game from a desktop, check DISPLAY, or use "
            "--headless"};
    }
    dropMissingInputMethod(sharedDisplay());
}

void saveOnLosingDisplay(const std::function<void()>& save) {
    saveBeforeExit = save;
}

void watchWindow(sf::WindowHandle window) {
    watchedWindow = window;
}

void exitIfDisplayIsLost() {
    if (loss == Loss::Nothing) {
        return;
    }
    std::fputs(loss == Loss::Connection ? "quilldash: the connection to the display was lost\n"
                                        : "quilldash: another program destroyed the window\n",
               stderr);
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
