#include "platform/system.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "platform/posix/home.hpp"

namespace qd::platform {
namespace {

std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
    const char* const folder = std::getenv(variable);
    return folder != nullptr && *folder == '/' ? folder : homeFolder() / underHome;
}

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

}  // namespace

void hushSoundLibraries() {
    setenv("ALSOFT_LOGLEVEL", "0", /*overwrite=*/0);
    // Never closed: SFML's sound loads the same copy later, and the handler must still be in it.
    void* const alsa = dlopen("libasound.so.2", RTLD_LAZY);
    if (void* setHandler = alsa != nullptr ? dlsym(alsa, "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignoreAlsaError))>(setHandler)(ignoreAlsaError);
    }
}

Seconds timeSinceBoot() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::filesystem::path programFolder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
}

std::filesystem::path installedResources() {
    return programFolder().parent_path() / "share/quilldash";
}

std::filesystem::path systemFolder(UserFolder kind) {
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
extern "C" int dlclose(void* /*handle*/) noexcept {
    return 0;
}
#endif
