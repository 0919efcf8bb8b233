#pragma once

#include <deque>
#include <optional>

#include "core/random.hpp"
#include "run/course/zone_rules.hpp"
#include "world/track.hpp"

namespace qd::run {

/// Lays tiles at the end of a track: a zone's pieces, varied, or the shapes that hazards need.
class Terrain {
public:
    static constexpr Px kTile = 48_px;
    /// Enough track to come level from the steepest slope.
    static constexpr Px kLevelling = 400_px;

    /// With `onlySlope`, the zones' pieces give way to that one slope without end.
    Terrain(Seed seed, std::optional<Radians> onlySlope) : random_{seed}, onlySlope_{onlySlope} {}

    /// A new track whose straight lead-in ends at `distance`.
    world::Track start(Px distance, Px leadIn, const ZoneRules& rules, ZoneId zone);
    void enter(const ZoneRules& rules, ZoneId zone);
    /// Lays this piece over and over in place of the zone's, unless it is null.
    void insistOn(const TerrainPiece* piece);
    ZoneId zone() const { return zone_; }

    /// No bridge or tunnel is begun that would be cut short by needing open ground at `openAt`.
    void follow(world::Track& track, Px until, Px openAt);
    void level(world::Track& track, Px until);
    /// Keeps the slope, and the surface unless another is given.
    void straight(world::Track& track, Px until, std::optional<Surface> surface = std::nullopt);
    void loop(world::Track& track, Px radius);
    /// The mean slope of what `follow` will lay next.
    Radians slopeAhead() const;

private:
    void choosePiece(Px openGround);
    void bend(world::Track& track, Px length, Radians turn);
    void leavePiece();

    Random random_;
    std::optional<Radians> onlySlope_;
    const ZoneRules* rules_{};
    ZoneId zone_{};
    /// What is left of the current piece.
    std::deque<Bend> bends_;
    const TerrainPiece* lastPiece_{};
    const TerrainPiece* insisted_{};
    Surface surface_ = Surface::Ground;
    Radians slope_;
};

}  // namespace qd::run
