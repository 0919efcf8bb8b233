#include "game/folders.hpp"

#include <algorithm>

#include "words/library.hpp"

namespace qd {

WordLibrary openWordLibrary(const Folders& folders, const std::filesystem::path& font) {
    return {folders.assets / "words", folders.playerWords(), glyphsOf(font)};
}

std::vector<std::string> layoutNames(const Folders& folders) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{folders.assets / "layouts"}) {
        names.push_back(entry.path().stem());
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace qd
