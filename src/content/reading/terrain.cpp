#include "content/reading/terrain.hpp"

#include <array>

namespace qd::content {
namespace {

constexpr NumberRange kBendLengths{50, 5000};
/// In degrees. A steeper climb would leave the next hazard off the top of the window.
constexpr NumberRange kBendSlopes{-30, 45};

run::Bend readBend(const FileValue& value) {
    const std::vector<FileValue> words = value.split();
    if (words.size() != 3) {
        value.refuse("a length and a slope, such as \"400 to -12\"");
    }
    words[1].choice(std::array{"to"sv});
    return {.length = words[0].length(kBendLengths), .slope = words[2].angle(kBendSlopes)};
}

}  // namespace

run::TerrainPiece readTerrain(const FileSection& section) {
    static constexpr std::array kSurfaces{nameOf(Surface::Ground), nameOf(Surface::Bridge),
                                          nameOf(Surface::Tunnel)};
    run::TerrainPiece piece;
    for (const FileValue& bend : section.need("bends").split(",")) {
        piece.bends.push_back(readBend(bend));
    }
    if (const FileValue* surface = section.find("surface")) {
        piece.surface = *fromName<Surface>(surface->name(kSurfaces));
    }
    return piece;
}

}  // namespace qd::content
