#include "content/zones/course_keys.hpp"

#include <algorithm>
#include <array>

namespace qd::content {
namespace {

constexpr NumberRange kBendLengths{50, 5000};
/// In degrees. A steeper climb would leave the next hazard off the top of the window.
constexpr NumberRange kBendSlopes{-30, 45};

run::Bend readBend(const ZoneValue& value) {
    const std::vector<ZoneValue> words = value.split();
    if (words.size() != 3) {
        value.refuse("a length and a slope, such as \"400 to -12\"");
    }
    words[1].choice(std::array{"to"sv});
    return {.length = words[0].length(kBendLengths), .slope = words[2].angle(kBendSlopes)};
}

}  // namespace

run::TerrainPiece readTerrain(const ZoneSection& section) {
    static constexpr std::array kSurfaces{nameOf(Surface::Ground), nameOf(Surface::Bridge),
                                          nameOf(Surface::Tunnel)};
    run::TerrainPiece piece;
    for (const ZoneValue& bend : section.need("bends").split(",")) {
        piece.bends.push_back(readBend(bend));
    }
    if (const ZoneValue* surface = section.find("surface")) {
        piece.surface = *fromName<Surface>(surface->name(kSurfaces));
    }
    return piece;
}

std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
        if (entry.path().extension() == extension) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace qd::content
