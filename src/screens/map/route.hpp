#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/geometry.hpp"

// The road round the island, in the units of its drawing. A stop is an index into the adventure's
// levels, and a place on the road is a stop with a fraction.
namespace qd::screens::map {

inline constexpr std::size_t kStopsInZone = 4;
inline constexpr std::size_t kStops = 24;

Vec2 placeOnRoad(double stop);
inline Vec2 placeOfStop(std::size_t stop) {
    return placeOnRoad(static_cast<double>(stop));
}
std::vector<Vec2> roadBetween(std::size_t first, std::size_t last);

std::optional<std::size_t> stopAt(Vec2 place);
/// Where an arrow key leads: along the road if it goes that way, or else across country. `way` is
/// a unit step, and `isOpen` has an entry for each stop.
std::optional<std::size_t> stopTowards(std::size_t from, Vec2 way, const std::vector<bool>& isOpen);

}  // namespace qd::screens::map
