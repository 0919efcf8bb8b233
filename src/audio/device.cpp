#include "audio/device.hpp"

#include <dlfcn.h>

#include <cstdlib>

// SFML brings these libraries but not their headers, so their functions are found by name.
namespace qd::audio {
namespace {

template <typename Function>
Function* functionIn(void* library, const char* name) {
    return reinterpret_cast<Function*>(dlsym(library, name));
}

void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

}  // namespace

void hushSoundLibraries() {
    setenv("ALSOFT_LOGLEVEL", "0", /*overwrite=*/0);
    // Never closed: OpenAL loads the same copy later, and the handler must still be in it.
    if (void* alsa = dlopen("libasound.so.2", RTLD_LAZY)) {
        using SetHandler = int(decltype(&ignoreAlsaError));
        if (auto* setHandler = functionIn<SetHandler>(alsa, "snd_lib_error_set_handler")) {
            setHandler(ignoreAlsaError);
        }
    }
}

bool hasSoundDevice() {
    auto* openDevice = functionIn<void*(const char*)>(RTLD_DEFAULT, "alcOpenDevice");
    auto* closeDevice = functionIn<char(void*)>(RTLD_DEFAULT, "alcCloseDevice");
    void* device = openDevice != nullptr ? openDevice(nullptr) : nullptr;
    if (device == nullptr) {
        return false;
    }
    closeDevice(device);
    return true;
}

bool soundDeviceIsLost() {
    // ALC_CONNECTED, of the extension ALC_EXT_disconnect.
    constexpr int kConnected = 0x313;
    auto* currentContext = functionIn<void*()>(RTLD_DEFAULT, "alcGetCurrentContext");
    auto* deviceOf = functionIn<void*(void*)>(RTLD_DEFAULT, "alcGetContextsDevice");
    auto* ask = functionIn<void(void*, int, int, int*)>(RTLD_DEFAULT, "alcGetIntegerv");
    int connected = 1;
    if (void* context = currentContext != nullptr ? currentContext() : nullptr) {
        ask(deviceOf(context), kConnected, 1, &connected);
    }
    return connected == 0;
}

}  // namespace qd::audio
