#include "platform/system.hpp"

#include <pwd.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "platform/display.hpp"
#include "platform/heap.hpp"
#include "platform/posix/home.hpp"

namespace qd::platform {
namespace {

std::atomic<bool> stopSignalled;

}  // namespace

void prepare() {
    prepareHeap();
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

// Standard error reaches a terminal or the desktop's log.
void showFailure(std::string_view /*message*/) {}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return local;
}

std::filesystem::path homeFolder() {
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return home;
    }
    const passwd* const user = getpwuid(getuid());
    return user != nullptr ? user->pw_dir : "/";
}

}  // namespace qd::platform
