#pragma once

#include <SFML/Graphics/Vertex.hpp>
#include <array>
#include <span>

#include "render/drawing/drawing.hpp"
#include "render/software/simd.hpp"

namespace qd::render {

using Triangle = std::span<const sf::Vertex, 3>;

/// Rows are filled this many at a time, which fits the processor's cache.
inline constexpr int kBandRows = 32;

/// From `left` up to, but not including, `right`.
struct Columns {
    int left{};
    int right{};

    int count() const { return right - left; }
};

/// Part of a frame, within one band.
struct Region {
    Rows rows;
    Columns columns;
};

/// Where a primitive begins and ends on each row of a band, in either order.
struct RowEnds {
    Rows rows;
    /// From the first of `rows`, with room to write four at a time.
    std::array<std::array<std::int32_t, kBandRows + simd::kLanes>, 2> sides;
};

/// A triangle, or two that make a convex quad with the same ramps. Those fill in half the runs.
class Primitive {
public:
    /// Takes one or two triangles from the front of a list.
    static Primitive takeFrom(std::span<const sf::Vertex>& triangles, const Bitmap* bitmap);

    /// Its ramps hold for the whole primitive.
    Triangle triangle() const { return Triangle{corners_, 3}; }
    /// Null for plain colour.
    const Bitmap* bitmap() const { return bitmap_; }
    /// Of a frame's rows, those whose middles it spans.
    Rows rows(int height) const;
    bool reaches(Columns columns) const;
    /// Primitives that share a side work it out alike, so they neither overlap nor leave a crack.
    void trace(const Region& region, RowEnds& ends) const;

private:
    std::array<sf::Vector2f, 4> outline() const;

    const sf::Vertex* corners_{};
    const Bitmap* bitmap_{};
    /// The third again, in a triangle.
    sf::Vector2f fourth_;
};

}  // namespace qd::render
