#include "render/software/primitive.hpp"

#include <algorithm>
#include <cmath>

namespace qd::render {

namespace {

/// How far off its neighbours' ramps a quad's last corner may be. At half a level, a sweep could
/// overshoot and wrap round.
constexpr float kLevelsAstray = 0.25F;
constexpr float kTexelsAstray = 0.01F;

/// The first pixel whose middle is at or past each edge, kept from 0 to `most`.
simd::Ints firstPixelsFrom(simd::Floats edges, int most) {
    const auto limit = static_cast<float>(most);
    const simd::Ints below = simd::wholeWithin(edges, limit);
    const simd::Ints passed = simd::toFloats(below) + 0.5F < edges;
    return below - (passed & (below < most));  // True is -1.
}

simd::Ints firstRowsFrom(const std::array<sf::Vector2f, 4>& corners, int most) {
    return firstPixelsFrom(simd::Floats{corners[0].y, corners[1].y, corners[2].y, corners[3].y},
                           most);
}

Rows rangeOf(simd::Ints rows) {
    return {std::min({rows[0], rows[1], rows[2], rows[3]}),
            std::max({rows[0], rows[1], rows[2], rows[3]})};
}

bool areSame(const sf::Vertex& one, const sf::Vertex& other) {
    return one.position == other.position && one.texCoords == other.texCoords &&
           std::bit_cast<Pixel>(one.color) == std::bit_cast<Pixel>(other.color);
}

/// Whether `last` makes a convex quad of the triangle, on the triangle's own ramps.
bool carriesOn(Triangle corners, const sf::Vertex& last) {
    const float whole = twiceTheArea(corners[0], corners[1], corners[2]);
    const float second = twiceTheArea(corners[0], last, corners[2]) / whole;
    const float third = twiceTheArea(corners[0], corners[1], last) / whole;
    const auto astray = [&](auto valueOf) {
        const auto rise = [&](const sf::Vertex& to) {
            return static_cast<float>(valueOf(to) - valueOf(corners[0]));
        };
        return std::abs(second * rise(corners[1]) + third * rise(corners[2]) - rise(last));
    };
    return second < 0.0F && third > 0.0F && second + third < 1.0F &&
           std::max({astray([](const sf::Vertex& at) { return at.color.r; }),
                     astray([](const sf::Vertex& at) { return at.color.g; }),
                     astray([](const sf::Vertex& at) { return at.color.b; }),
                     astray([](const sf::Vertex& at) { return at.color.a; })}) < kLevelsAstray &&
           std::max(astray([](const sf::Vertex& at) { return at.texCoords.x; }),
                    astray([](const sf::Vertex& at) { return at.texCoords.y; })) < kTexelsAstray;
}

}  // namespace

Primitive Primitive::takeFrom(std::span<const sf::Vertex>& triangles, const Bitmap* bitmap) {
    const bool isQuad = triangles.size() >= 6 && areSame(triangles[0], triangles[3]) &&
                        areSame(triangles[2], triangles[4]) &&
                        carriesOn(triangles.first<3>(), triangles[5]);
    const std::size_t taken = isQuad ? 6 : 3;
    Primitive primitive;
    primitive.corners_ = triangles.data();
    primitive.bitmap_ = bitmap;
    primitive.fourth_ = triangles[taken - 1].position;
    triangles = triangles.subspan(taken);
    return primitive;
}

std::array<sf::Vector2f, 4> Primitive::outline() const {
    return {corners_[0].position, corners_[1].position, corners_[2].position, fourth_};
}

Rows Primitive::rows(int height) const {
    return rangeOf(firstRowsFrom(outline(), height));
}

bool Primitive::reaches(Columns columns) const {
    const auto [left, right] = std::ranges::minmax(outline(), {}, &sf::Vector2f::x);
    return right.x > static_cast<float>(columns.left) && left.x < static_cast<float>(columns.right);
}

void Primitive::trace(const Region& region, RowEnds& ends) const {
    const auto [band, columns] = region;
    const auto corners = outline();
    simd::Ints firstRows = firstRowsFrom(corners, band.bottom);
    firstRows = firstRows > band.top ? firstRows : band.top;
    ends.rows = rangeOf(firstRows);
    for (std::size_t from = 0; from < corners.size(); ++from) {
        const std::size_t to = (from + 1) % corners.size();
        const bool climbs = firstRows[to] < firstRows[from];
        const auto [upper, lower] = climbs ? std::pair{to, from} : std::pair{from, to};
        const sf::Vector2f top = corners[upper];
        const sf::Vector2f fall = corners[lower] - top;
        for (int y = firstRows[upper]; y < firstRows[lower]; y += simd::kLanes) {
            const simd::Ints rows = y + simd::kIndexes;
            const simd::Floats x =
                top.x + (simd::toFloats(rows) + 0.5F - top.y) * (fall.x / fall.y);
            std::int32_t* side = ends.sides[climbs ? 1 : 0].data() + (y - ends.rows.top);
            simd::Ints first = firstPixelsFrom(x, columns.right);
            first = first > columns.left ? first : columns.left;
            simd::store(side, rows < firstRows[lower] ? first : simd::load(side));
        }
    }
}

}  // namespace qd::render
