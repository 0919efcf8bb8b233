#include "app/platform.hpp"

#include <malloc.h>
#include <pwd.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

// Last, because their macros take common words.
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace qd::platform {
namespace {

std::atomic<bool> stopSignalled;
std::atomic<bool> requestRefused;

/// Never closed: a server with no other client would reset, and refuse SFML in the meantime.
Display* sharedDisplay() {
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
    if (const char* folder = std::getenv(variable); folder != nullptr && *folder == '/') {
        return folder;
    }
    const char* home = std::getenv("HOME");
    if (home == nullptr || *home == '\0') {
        const passwd* const user = getpwuid(getuid());
        home = user != nullptr ? user->pw_dir : "/";
    }
    return std::filesystem::path{home} / underHome;
}

}  // namespace

void prepare() {
    XInitThreads();
#ifdef __GLIBC__
    // Left to itself, malloc would keep the memory that the sprite sheets were decoded in.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
    std::setlocale(LC_CTYPE, "");
    // Xlib's own handlers call `exit`, which would destroy what the other thread is using.
    XSetErrorHandler([](Display*, XErrorEvent*) {
        requestRefused = true;
        return 0;
    });
    XSetIOErrorHandler([](Display*) -> int {
        std::fputs("quilldash: the connection to the display was lost\n", stderr);
        std::_Exit(EXIT_FAILURE);
    });
}

void requireDisplay() {
    if (sharedDisplay() == nullptr) {
        throw std::runtime_error{
            "cannot open the display. Start the game from a desktop, check DISPLAY, or use "
            "--headless"};
    }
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

bool displayFailed() {
    return requestRefused;
}

void catchStopSignals() {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(signal, [](int) { stopSignalled = true; });
    }
}

bool stopRequested() {
    return stopSignalled;
}

Seconds timeSinceBoot() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return local;
}

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path userFolder(UserFolder kind) {
    if (kind == UserFolder::Config) {
        return xdgFolder("XDG_CONFIG_HOME", ".config") / "quilldash";
    }
    if (kind == UserFolder::Data) {
        return xdgFolder("XDG_DATA_HOME", ".local/share") / "quilldash";
    }
    return xdgFolder("XDG_STATE_HOME", ".local/state") / "quilldash";
}

}  // namespace qd::platform

#ifdef __SANITIZE_ADDRESS__
// Keeps the GL driver loaded, or LeakSanitizer reports its globals as leaks.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
#endif
