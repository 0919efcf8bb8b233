#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace qd {

class WordLibrary;

struct Folders {
    /// Holds `words`, `zones`, `puzzles`, `layouts` and the rest of the game's own files.
    std::filesystem::path assets;
    /// The player's history and screenshots. It may not exist yet.
    std::filesystem::path data;

    std::filesystem::path playerWords() const { return data / "words"; }
};

/// Offers only words that `font` can show.
WordLibrary openWordLibrary(const Folders& folders, const std::filesystem::path& font);

/// The keyboard layouts, in alphabetical order.
std::vector<std::string> layoutNames(const Folders& folders);

}  // namespace qd
