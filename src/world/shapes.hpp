#pragma once

#include "core/geometry.hpp"
#include "core/units.hpp"

// Collision happens along the track, so it is the same on the flat, a slope or a loop.
namespace qd::world {

struct Spot {
    /// Along the path.
    Px distance;
    /// Above the route that the thing is on.
    Px height;
};

constexpr Vec2 stepBetween(Spot from, Spot to) {
    return {(to.distance - from.distance).value, (to.height - from.height).value};
}
constexpr Spot operator+(Spot spot, Vec2 step) {
    return {spot.distance + Px{step.x}, spot.height + Px{step.y}};
}
constexpr Spot between(Spot from, Spot to, double share) {
    return from + stepBetween(from, to) * share;
}
inline Px gapBetween(Spot from, Spot to) {
    return {length(stepBetween(from, to))};
}

struct Box {
    Px back;
    Px front;
    Px bottom;
    Px top;

    constexpr Spot centre() const { return {(back + front) / 2.0, (bottom + top) / 2.0}; }
};

struct Circle {
    Spot centre;
    Px radius;
};

bool touches(const Box& one, const Box& other);
bool touches(const Box& box, const Circle& circle);
bool touches(const Circle& one, const Circle& other);
/// Whether `moving`, on its straight way here from `from`, touched `target`.
bool sweeps(Spot from, const Circle& moving, const Circle& target);

}  // namespace qd::world
