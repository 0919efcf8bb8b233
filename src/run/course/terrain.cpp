#include "run/course/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace qd::run {
namespace {

/// The sharpest bend, for each tile.
constexpr Radians kSharpestTurn = degrees(6.0);
constexpr Px kShortestSpan = 800_px;
constexpr Px kSliver{0.01};
constexpr Px kLoopTile = 22_px;
/// A loop comes out this far beyond where it went in, which makes its crossover.
constexpr Px kLoopDrift = 130_px;

Px nextTileLength(const world::Track& track, Px until) {
    return std::min(Terrain::kTile, until - track.end());
}

}  // namespace

world::Track Terrain::start(Px distance, Px leadIn, const ZoneRules& rules, ZoneId zone) {
    enter(rules, zone);
    slope_ = onlySlope_.value_or(Radians{});
    world::Track track{Vec2{}, distance - leadIn, slope_};
    straight(track, distance);
    return track;
}

void Terrain::enter(const ZoneRules& rules, ZoneId zone) {
    rules_ = &rules;
    zone_ = zone;
    leavePiece();
}

void Terrain::insistOn(const TerrainPiece* piece) {
    if (std::exchange(insisted_, piece) != piece) {
        leavePiece();
    }
}

void Terrain::follow(world::Track& track, Px until, Px openAt) {
    while (until - track.end() > kSliver) {
        if (bends_.empty()) {
            choosePiece(openAt - track.end());
        }
        Bend& next = bends_.front();
        const Px length = nextTileLength(track, until);
        bend(track, length, (next.slope - slope_) * (length / std::max(length, next.length)));
        next.length -= length;
        if (next.length <= 0_px) {
            bends_.pop_front();
        }
    }
}

void Terrain::level(world::Track& track, Px until) {
    leavePiece();
    while (until - track.end() > kSliver) {
        bend(track, nextTileLength(track, until), -slope_);
    }
}

void Terrain::straight(world::Track& track, Px until, std::optional<Surface> surface) {
    if (surface && surface_ != Surface::Ground) {
        leavePiece();
    }
    while (until - track.end() > kSliver) {
        track.add(nextTileLength(track, until), Radians{}, surface.value_or(surface_), zone_);
    }
}

void Terrain::loop(world::Track& track, Px radius) {
    // Wide at the bottom and tight at the top, by just enough to drift forwards.
    const double flare = kLoopDrift / (radius * std::numbers::pi);
    const int tiles = static_cast<int>(radius * (2.0 * std::numbers::pi) / kLoopTile);
    const Radians turn = degrees(360.0) / tiles;
    for (int tile = 0; tile < tiles; ++tile) {
        const double width = 1.0 + flare * std::cos(turn.value * (tile + 0.5));
        track.add(radius * (turn.value * width), -turn, Surface::Loop, zone_);
    }
}

Radians Terrain::slopeAhead() const {
    return bends_.empty() ? slope_ : (slope_ + bends_.front().slope) / 2.0;
}

void Terrain::choosePiece(Px openGround) {
    if (onlySlope_) {
        bends_.push_back({kShortestSpan, *onlySlope_});
        return;
    }
    std::vector<double> weights;
    weights.reserve(rules_->pieces.size());
    for (const TerrainPiece& piece : rules_->pieces) {
        weights.push_back(piece.weight * (&piece == lastPiece_ ? 0.3 : 1.0));
    }
    lastPiece_ = insisted_ != nullptr ? insisted_ : &rules_->pieces[random_.weighted(weights)];
    surface_ =
        openGround > kShortestSpan || insisted_ != nullptr ? lastPiece_->surface : Surface::Ground;
    const double stretch = random_.between(0.85, 1.3);
    const double steepness = random_.between(0.8, 1.15);
    for (const Bend& designed : lastPiece_->bends) {
        // The steepest slope is a zone's signature, so it is never softened.
        const Radians varied =
            designed.slope >= kSteepestSlope ? designed.slope : designed.slope * steepness;
        bends_.push_back(
            {designed.length * stretch, std::clamp(varied, -kSteepestSlope, kSteepestSlope)});
    }
}

void Terrain::bend(world::Track& track, Px length, Radians turn) {
    const Radians sharpest = kSharpestTurn * (length / kTile);
    turn = std::clamp(turn, -sharpest, sharpest);
    track.add(length, turn, surface_, zone_);
    slope_ += turn;
}

void Terrain::leavePiece() {
    bends_.clear();
    surface_ = Surface::Ground;
}

}  // namespace qd::run
