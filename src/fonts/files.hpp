#pragma once

#include <filesystem>

namespace qd::fonts {

struct FontFiles {
    std::filesystem::path display;
    std::filesystem::path label;
    std::filesystem::path mono;
    std::filesystem::path dyslexic;
};

inline FontFiles fontFilesIn(const std::filesystem::path& folder) {
    return {folder / "LeagueSpartan-Black.otf", folder / "LeagueSpartan-Bold.otf",
            folder / "JetBrainsMono-Medium.ttf", folder / "OpenDyslexicMono-Regular.otf"};
}

}  // namespace qd::fonts
