#pragma once

#include <filesystem>

#include "content/zones/section.hpp"
#include "run/course/zone_rules.hpp"

// What zone files and act files share.
namespace qd::content {

/// From `bends` and `surface`.
run::TerrainPiece readTerrain(const ZoneSection& section);

/// Sorted, and empty if there is no such folder.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::string_view extension);

}  // namespace qd::content
