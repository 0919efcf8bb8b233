#pragma once

#include <cmath>

#include "core/units.hpp"

namespace qd {

/// A point or a step in game pixels, with y downwards. Doubles, because the world is endless.
struct Vec2 {
    double x{};
    double y{};

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
inline double length(Vec2 step) {
    return std::sqrt(dot(step, step));
}
inline Vec2 direction(Radians angle) {
    return {std::cos(angle.value), std::sin(angle.value)};
}
inline Radians angleOf(Vec2 step) {
    return {std::atan2(step.y, step.x)};
}
/// The side of a tangent that faces the sky when it points right.
constexpr Vec2 normalOf(Vec2 tangent) {
    return {tangent.y, -tangent.x};
}
inline Vec2 rotated(Vec2 step, Radians angle) {
    const Vec2 turn = direction(angle);
    return {step.x * turn.x - step.y * turn.y, step.x * turn.y + step.y * turn.x};
}

/// How far display type and slanted panels lean: the tangent of 12 degrees.
inline constexpr double kLean = 0.2126;

struct Rect {
    double left{};
    double top{};
    double width{};
    double height{};

    constexpr bool operator==(const Rect&) const = default;
    constexpr double right() const { return left + width; }
    constexpr double bottom() const { return top + height; }
    constexpr Vec2 centre() const { return {left + width / 2.0, top + height / 2.0}; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= left && point.x < right() && point.y >= top && point.y < bottom();
    }
};

constexpr Rect grownBy(Rect area, double margin) {
    return {area.left - margin, area.top - margin, area.width + 2.0 * margin,
            area.height + 2.0 * margin};
}

}  // namespace qd
