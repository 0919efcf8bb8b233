// Preloaded into the game, this stands for a driver with vsync. It shows a frame every 50 ms, holds
// up to three, and says on standard error whenever more are waiting than ever before.

#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <thread>

namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kRefresh{50};
constexpr int kRoom = 3;

/// The draw thread's.
Clock::time_point lastShown;
long deepest = 0;

}  // namespace

extern "C" void glXSwapBuffers(void* display, unsigned long drawable) {
    static auto* const real =
        reinterpret_cast<decltype(&glXSwapBuffers)>(dlsym(RTLD_NEXT, "glXSwapBuffers"));
    std::this_thread::sleep_until(lastShown - (kRoom - 1) * kRefresh);
    const Clock::time_point now = Clock::now();
    lastShown = std::max(lastShown, now) + kRefresh;
    const long waiting = (lastShown - now + kRefresh - Clock::duration{1}) / kRefresh;
    if (waiting > deepest) {
        deepest = waiting;
        std::fprintf(stderr, "frames in flight: %ld\n", waiting);
    }
    real(display, drawable);
}

extern "C" void glFinish() {
    std::this_thread::sleep_until(lastShown);
}
