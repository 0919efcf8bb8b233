#pragma once

#include <filesystem>

namespace qd::fonts {

struct FontFiles {
    std::filesystem::path display;
    std::filesystem::path label;
    std::filesystem::path mono;
    std::filesystem::path dyslexic;
    /// For what the others lack.
    std::filesystem::path fallback;
};

inline FontFiles fontFilesIn(const std::filesystem::path& folder) {
    return {folder / "LeagueSpartan-Black.otf", folder / "LeagueSpartan-Bold.otf",
            folder / "JetBrainsMono-Medium.ttf", folder / "OpenDyslexicMono-Regular.otf",
            folder / "DejaVuSansMono.ttf"};
}

}  // namespace qd::fonts
