#include "platform/desktop.hpp"

#include <windows.h>

// The system's other headers need that one first.
#include <shellapi.h>

namespace qd::platform {

bool showInFileManager(const std::filesystem::path& path) {
    constexpr INT_PTR kHighestError = 32;
    const std::filesystem::path folder = folderToShow(path);
    return !folder.empty() &&
           reinterpret_cast<INT_PTR>(ShellExecuteW(nullptr, L"explore", folder.c_str(), nullptr,
                                                   nullptr, SW_SHOWNORMAL)) > kHighestError;
}

}  // namespace qd::platform
