#include "platform/system.hpp"

#include <dlfcn.h>

#include "platform/posix/home.hpp"

// This folder uses none of Apple's own headers, so that it can be compiled without a Mac.
namespace qd::platform {

void hushSoundLibraries() {}

// On macOS this clock counts sleep.
Seconds timeSinceBoot() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
}

std::filesystem::path programFolder() {
    Dl_info image{};
    dladdr(reinterpret_cast<const void*>(&programFolder), &image);
    return std::filesystem::canonical(image.dli_fname).parent_path();
}

std::filesystem::path installedResources() {
    return programFolder().parent_path() / "Resources";
}

std::filesystem::path systemFolder(UserFolder kind) {
    return homeFolder() / "Library" / (kind == UserFolder::Logs ? "Logs" : "Application Support") /
           "Quilldash";
}

}  // namespace qd::platform
