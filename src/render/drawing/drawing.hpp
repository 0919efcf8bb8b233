#pragma once

#include <SFML/Graphics/Vertex.hpp>
#include <vector>

#include "render/drawing/bitmap.hpp"

namespace qd::render {

/// Its sign tells which way round the corners go.
inline float twiceTheArea(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c) {
    const sf::Vector2f one = b.position - a.position;
    const sf::Vector2f other = c.position - a.position;
    return one.x * other.y - other.x * one.y;
}

/// Triangles in a row that show the same bitmap, or none.
struct TriangleBatch {
    Bitmap* bitmap{};
    /// It still tells bitmaps apart once they have gone.
    BitmapId bitmapId{};
    /// Of the drawing's vertices.
    std::size_t first{};
    std::size_t count{};
};

/// A whole frame as triangles, back to front, in pixels. Colours are premultiplied, so one with no
/// alpha adds light. Each triangle has an area, and together they cover the frame: nothing clears
/// it.
struct Drawing {
    int width{};
    int height{};
    std::vector<sf::Vertex> vertices;
    std::vector<TriangleBatch> batches;
};

}  // namespace qd::render
