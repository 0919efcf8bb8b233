#pragma once

#include "content/reading/sections.hpp"
#include "run/course/zone_rules.hpp"

namespace qd::content {

/// From `bends` and `surface`, which a zone's pieces and an act's parts both have.
run::TerrainPiece readTerrain(const FileSection& section);

}  // namespace qd::content
