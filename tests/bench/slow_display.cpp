// Preloaded into the game, this makes every frame take 200 ms to show.

#include <dlfcn.h>

#include <chrono>
#include <thread>

extern "C" void glXSwapBuffers(void* display, unsigned long drawable) {
    static auto* const real =
        reinterpret_cast<decltype(&glXSwapBuffers)>(dlsym(RTLD_NEXT, "glXSwapBuffers"));
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
    real(display, drawable);
}
