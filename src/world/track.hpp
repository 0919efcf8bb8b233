#pragma once

#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "core/kinds.hpp"
#include "world/shapes.hpp"

namespace qd::world {

/// A straight piece of the path.
struct Tile {
    Vec2 from;
    Vec2 tangent;
    Px distance;
    Px length;
    /// The path's slope and normal at the two ends. They are blended across the tile, so that a
    /// thing in the air does not jerk at its edge. Slopes run on past a full turn.
    Radians firstSlope;
    Radians lastSlope;
    Vec2 firstNormal;
    Vec2 lastNormal;
    Surface surface{};
    ZoneId zone{};

    Vec2 to() const { return from + tangent * length.value; }
};

/// The path at one distance.
struct Footing {
    Vec2 point;
    Vec2 normal;
    Radians slope;
};

enum class LandmarkKind : std::uint8_t { Checkpoint, Signpost, Spring, Finish };

/// Something beside the track that cannot be hit.
struct Landmark {
    LandmarkKind kind{};
    Px distance;
    bool passed = false;
};

/// The ground: tiles along one path, made ahead of the hero and dropped behind him.
class Track {
public:
    Track(Vec2 start, Px distance, Radians slope);

    /// Adds a tile over which the slope changes by `turn`.
    void add(Px length, Radians turn, Surface surface, ZoneId zone);
    void dropLeftOf(double x);

    const std::vector<Tile>& tiles() const { return tiles_; }
    Px end() const { return endDistance_; }
    Vec2 endPoint() const { return endPoint_; }

    /// Beyond either end, the path goes straight on from the last tile. There must be one.
    const Tile& tileAt(Px distance) const;
    Footing footingAt(Px distance) const;
    Vec2 placeOf(Spot spot) const;

private:
    std::vector<Tile> tiles_;
    Vec2 endPoint_;
    Px endDistance_;
    Radians endSlope_;
};

/// Without whole turns: from half a turn up to half a turn down.
Radians withoutTurns(Radians slope);

}  // namespace qd::world
