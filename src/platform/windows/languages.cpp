#include "platform/languages.hpp"

#include <windows.h>

namespace qd::platform {

std::vector<std::string> preferredLanguages() {
    ULONG count = 0;
    ULONG length = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &length);
    std::wstring names(length, L'\0');
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &length) == 0) {
        return {};
    }
    // Each is ASCII, and ends with a null.
    std::vector<std::string> languages;
    bool isInName = false;
    for (const wchar_t character : names) {
        if (character != L'\0') {
            (isInName ? languages.back() : languages.emplace_back()) +=
                static_cast<char>(character);
        }
        isInName = character != L'\0';
    }
    return languages;
}

}  // namespace qd::platform
