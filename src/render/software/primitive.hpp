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
    /// Primitives that share a side work it out alike, so they neither overlap nor leave a crack.
    void trace(Rows band, int width, RowEnds& ends) const;

private:
    std::array<sf::Vector2f, 4> outline() const;

    const sf::Vertex* corners_{};
    const Bitmap* bitmap_{};
    /// The third again, in a triangle.
    sf::Vector2f fourth_;
};

}  // namespace qd::render
