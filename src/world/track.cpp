#include "world/track.hpp"

#include <algorithm>
#include <cmath>

namespace qd::world {

Track::Track(Vec2 start, Px distance, Radians slope)
    : endPoint_{start}, endDistance_{distance}, endSlope_{slope} {}

void Track::add(Px length, Radians turn, Surface surface, ZoneId zone) {
    tiles_.push_back({.from = endPoint_,
                      .tangent = direction(endSlope_ + turn / 2.0),
                      .distance = endDistance_,
                      .length = length,
                      .firstSlope = endSlope_,
                      .lastSlope = endSlope_ + turn,
                      .firstNormal = normalOf(direction(endSlope_)),
                      .lastNormal = normalOf(direction(endSlope_ + turn)),
                      .surface = surface,
                      .zone = zone});
    endPoint_ = tiles_.back().to();
    endDistance_ += length;
    endSlope_ += turn;
}

void Track::dropLeftOf(double x) {
    // Only ever at a tile outside a loop, so that a loop goes whole.
    const auto kept = std::ranges::find_if(tiles_, [x](const Tile& tile) {
        return tile.surface != Surface::Loop && tile.to().x >= x;
    });
    if (kept != tiles_.end()) {
        tiles_.erase(tiles_.begin(), kept);
    }
}

const Tile& Track::tileAt(Px distance) const {
    const auto after = std::ranges::upper_bound(tiles_, distance, {}, &Tile::distance);
    return after == tiles_.begin() ? tiles_.front() : *(after - 1);
}

Footing Track::footingAt(Px distance) const {
    const Tile& tile = tileAt(distance);
    const Px along = distance - tile.distance;
    const double share = std::clamp(along / tile.length, 0.0, 1.0);
    return {.point = tile.from + tile.tangent * along.value,
            .normal = mix(tile.firstNormal, tile.lastNormal, share),
            .slope = mix(tile.firstSlope, tile.lastSlope, share)};
}

Vec2 Track::placeOf(Spot spot) const {
    const Footing footing = footingAt(spot.distance);
    return footing.point + footing.normal * spot.height.value;
}

Radians withoutTurns(Radians slope) {
    return slope - degrees(360.0) * std::round(slope / degrees(360.0));
}

}  // namespace qd::world
