#pragma once

#include <cmath>

#include "core/geometry.hpp"

namespace qd::render {

/// Scales, turns and moves. In doubles, because a float is too coarse a few minutes down the track.
struct Transform {
    /// Where the origin goes, and what becomes of a step along each axis.
    Vec2 origin;
    Vec2 across{1.0, 0.0};
    Vec2 down{0.0, 1.0};

    static Transform at(Vec2 place, double scale = 1.0, Radians angle = {}) {
        const Vec2 axis = angle == Radians{} ? Vec2{scale, 0.0} : direction(angle) * scale;
        return {place, axis, {-axis.y, axis.x}};
    }
    /// A negative factor mirrors.
    static constexpr Transform stretch(double wide, double tall) {
        return {{}, {wide, 0.0}, {0.0, tall}};
    }

    constexpr Vec2 step(Vec2 local) const { return across * local.x + down * local.y; }
    constexpr Vec2 operator()(Vec2 local) const { return origin + step(local); }
    /// `inner` first, then this.
    constexpr Transform operator*(const Transform& inner) const {
        return {(*this)(inner.origin), step(inner.across), step(inner.down)};
    }
    constexpr Vec2 undo(Vec2 point) const {
        const Vec2 offset = point - origin;
        return Vec2{dot(offset, normalOf(down)), -dot(offset, normalOf(across))} / determinant();
    }
    constexpr double determinant() const { return dot(across, normalOf(down)); }
    double scale() const { return std::sqrt(std::abs(determinant())); }
};

}  // namespace qd::render
