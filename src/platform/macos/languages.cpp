#include "platform/languages.hpp"

#include <dlfcn.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace qd::platform {
namespace {

/// Of Core Foundation, which SFML has loaded. By name, because this folder uses none of Apple's
/// headers.
template <typename Result, typename... Arguments>
Result callFoundation(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name))(arguments...);
}

}  // namespace

std::vector<std::string> preferredLanguages() {
    constexpr std::uint32_t kUtf8 = 0x08000100;
    const auto* const list = callFoundation<const void*>("CFLocaleCopyPreferredLanguages");
    if (list == nullptr) {
        return {};
    }
    std::vector<std::string> languages;
    const auto count = callFoundation<std::ptrdiff_t>("CFArrayGetCount", list);
    for (std::ptrdiff_t place = 0; place < count; ++place) {
        const auto* const name = callFoundation<const void*>("CFArrayGetValueAtIndex", list, place);
        if (std::array<char, 64> bytes{};
            callFoundation<unsigned char>("CFStringGetCString", name, bytes.data(),
                                          std::ssize(bytes), kUtf8) != 0) {
            languages.emplace_back(bytes.data());
        }
    }
    callFoundation<void>("CFRelease", list);
    return languages;
}

}  // namespace qd::platform
