#include "platform/system.hpp"

#include <pwd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "platform/display.hpp"

namespace qd::platform {
namespace {

std::atomic<bool> stopSignalled;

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
    prepareDisplay();
    // A limit on the size of files then fails a write, as a full disk does, instead of killing.
    std::signal(SIGXFSZ, SIG_IGN);
}

void catchStopSignals() {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(signal, [](int) { stopSignalled = true; });
    }
    // A reader of the events may go away, and so may the display. The run is saved even so.
    std::signal(SIGPIPE, SIG_IGN);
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
