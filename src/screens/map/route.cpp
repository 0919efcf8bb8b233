#include "screens/map/route.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace qd::screens::map {
namespace {

/// The road leaves each stop along `heading`, which is longer for a wider bend.
struct Waypoint {
    Vec2 place;
    Vec2 heading;
};

constexpr std::array<Waypoint, kStops> kWaypoints{{
    {{128, 450}, {20, 5}},   {{224, 474}, {32, 0}},   {{322, 452}, {33, -1}},
    {{424, 466}, {37, 0}},   {{546, 452}, {35, 3}},   {{640, 484}, {33, 5}},
    {{744, 482}, {35, -5}},  {{862, 456}, {44, -34}}, {{838, 338}, {-44, -22}},
    {{742, 318}, {-32, -1}}, {{646, 334}, {-32, 0}},  {{548, 324}, {-37, -1}},
    {{430, 334}, {-38, 5}},  {{322, 346}, {-36, 2}},  {{200, 338}, {-42, -26}},
    {{278, 292}, {40, -9}},  {{392, 252}, {30, -9}},  {{466, 232}, {23, -1}},
    {{540, 242}, {23, -1}},  {{616, 226}, {16, -22}}, {{698, 146}, {34, 0}},
    {{768, 158}, {22, 2}},   {{838, 158}, {22, -3}},  {{910, 144}, {14, -4}},
}};

constexpr int kStepsBetweenStops = 10;
/// Of a stop, for the mouse.
constexpr double kStopReach = 36.0;
/// Cosines of the widest angle from an arrow's way: for the road, and across country.
constexpr double kAlongRoad = 0.3;
constexpr double kAcrossCountry = 0.75;

}  // namespace

Vec2 placeOnRoad(double stop) {
    const std::size_t first = std::min(static_cast<std::size_t>(std::max(stop, 0.0)), kStops - 2);
    const double share = stop - static_cast<double>(first);
    const Waypoint& from = kWaypoints.at(first);
    const Waypoint& to = kWaypoints.at(first + 1);
    // A cubic Bézier curve.
    const Vec2 leaving = from.place + from.heading;
    const Vec2 arriving = to.place - to.heading;
    const Vec2 middle = mix(leaving, arriving, share);
    return mix(mix(mix(from.place, leaving, share), middle, share),
               mix(middle, mix(arriving, to.place, share), share), share);
}

std::vector<Vec2> roadBetween(std::size_t first, std::size_t last) {
    std::vector<Vec2> points;
    for (std::size_t step = first * kStepsBetweenStops; step <= last * kStepsBetweenStops; ++step) {
        points.push_back(placeOnRoad(static_cast<double>(step) / kStepsBetweenStops));
    }
    return points;
}

std::optional<std::size_t> stopAt(Vec2 place) {
    const auto distance = [place](const Waypoint& stop) { return length(stop.place - place); };
    const auto* nearest = std::ranges::min_element(kWaypoints, {}, distance);
    if (distance(*nearest) > kStopReach) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(nearest - kWaypoints.begin());
}

std::optional<std::size_t> stopTowards(std::size_t from, Vec2 way,
                                       const std::vector<bool>& isOpen) {
    std::optional<std::size_t> best;
    double bestMerit = 0.0;
    for (std::size_t stop = 0; stop < isOpen.size(); ++stop) {
        if (stop == from || !isOpen[stop]) {
            continue;
        }
        const Vec2 step = placeOfStop(stop) - placeOfStop(from);
        const double cosine = dot(step, way) / length(step);
        double merit = cosine > kAcrossCountry ? 1.0 / length(step) : 0.0;
        // Up and Down follow only a steep road, or they would never leave it.
        const double least = way.y == 0.0 ? kAlongRoad : 0.5;
        if ((stop == from + 1 || stop + 1 == from) && cosine > least) {
            merit = 1.0 + cosine;
        }
        if (merit > bestMerit) {
            bestMerit = merit;
            best = stop;
        }
    }
    return best;
}

}  // namespace qd::screens::map
