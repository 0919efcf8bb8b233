#pragma once

#include <filesystem>

namespace qd {

struct FontFiles {
    /// LeagueSpartan-Black.otf
    std::filesystem::path display;
    /// LeagueSpartan-Bold.otf
    std::filesystem::path label;
    /// JetBrainsMono-Medium.ttf
    std::filesystem::path mono;
    /// OpenDyslexicMono-Regular.otf
    std::filesystem::path dyslexic;
};

}  // namespace qd
