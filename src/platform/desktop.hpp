#pragma once

#include <filesystem>

namespace qd::platform {

/// Shows a folder, or the one that holds a file, and does not wait. A file itself is never opened.
/// Returns whether a file manager could be started.
bool showInFileManager(const std::filesystem::path& path);

/// Absolute, so that it cannot be taken for an option. Empty if there is no such folder.
inline std::filesystem::path folderToShow(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path whole = canonical(path, ignored);
    return is_directory(whole, ignored) ? whole : whole.parent_path();
}

}  // namespace qd::platform
