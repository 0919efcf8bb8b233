#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd::run {

/// A length of track that bends to end at `slope`.
struct Bend {
    Px length;
    Radians slope;
};

inline constexpr Radians kSteepestSlope = degrees(45.0);

/// A designed piece of terrain. The generator varies its length and height, and eases any bend
/// that is too sharp to run.
struct TerrainPiece {
    std::vector<Bend> bends;
    /// Ground, bridge or tunnel.
    Surface surface = Surface::Ground;
    double weight = 1.0;
};

struct HazardShare {
    /// A row of the obstacle or enemy table: see `hazardNames`.
    KindName kind;
    double weight = 1.0;
};

/// The part of a zone's file that shapes the course.
struct ZoneRules {
    /// As in `--zone` and in events: `sunny-coast`.
    std::string name;
    std::string title;
    std::string music;
    std::vector<TerrainPiece> pieces;
    std::vector<HazardShare> hazards;
    /// A row of the boss table: see `bossNames`.
    KindName boss;
    Px loopRadius = 150_px;
    bool hasForks = true;
    /// Whether the camera turns with the hero through loops.
    bool cameraRolls = false;
};

inline ZoneId zoneNamedOrFirst(std::string_view name, const std::vector<ZoneRules>& zones) {
    const auto named = std::ranges::find(zones, name, &ZoneRules::name);
    return static_cast<ZoneId>(named != zones.end() ? named - zones.begin() : 0);
}

}  // namespace qd::run
