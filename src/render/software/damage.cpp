#include "render/software/damage.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace qd::render {
namespace {

/// Bands are compared in cells of this many columns.
constexpr int kCellColumns = 32;
/// A region costs a pass over its band's triangles, so it takes in a gap of this many cells.
constexpr int kWidestGap = 3;

/// The multiplier is odd, so that a change of one value always changes the outcome.
std::uint64_t stirred(std::uint64_t digest, std::uint64_t value) {
    digest = (digest ^ value) * 0x9E3779B97F4A7C15;
    return digest ^ digest >> 29U;
}

std::uint64_t digestOf(Triangle corners, BitmapId bitmap) {
    std::array<std::uint64_t, 8> words{};
    static_assert(sizeof(sf::Vertex) == 20, "a vertex has no padding");
    std::memcpy(words.data(), corners.data(), corners.size_bytes());
    std::uint64_t digest = stirred(1, static_cast<std::uint64_t>(bitmap));
    for (const std::uint64_t word : words) {
        digest = stirred(digest, word);
    }
    return digest;
}

/// How many vertices two drawings begin with alike, in whole triangles.
std::size_t sharedStartOf(const Drawing& one, const Drawing& other) {
    std::size_t shared = 0;
    for (std::size_t at = 0; at < std::min(one.batches.size(), other.batches.size()); ++at) {
        const TriangleBatch& a = one.batches[at];
        const TriangleBatch& b = other.batches[at];
        if (a.bitmapId != b.bitmapId || a.first != shared || b.first != shared) {
            break;
        }
        const std::size_t end = shared + std::min(a.count, b.count);
        const auto areAlike = [&](std::size_t count) {
            return std::memcmp(&one.vertices[shared], &other.vertices[shared],
                               count * sizeof(sf::Vertex)) == 0;
        };
        shared = areAlike(end - shared) ? end : shared;
        while (shared < end && areAlike(3)) {
            shared += 3;
        }
    }
    return shared;
}

/// For each cell of a frame, a digest of the triangles that may touch it, in their order.
class CellDigests {
public:
    /// Of the triangles from the vertex `from` on.
    CellDigests(const Drawing& drawing, std::size_t from)
        : across_{(drawing.width + kCellColumns - 1) / kCellColumns},
          down_{(drawing.height + kBandRows - 1) / kBandRows},
          digests_(static_cast<std::size_t>(across_) * static_cast<std::size_t>(down_)) {
        for (const TriangleBatch& batch : drawing.batches) {
            for (std::size_t at = std::max(from, batch.first); at < batch.first + batch.count;
                 at += 3) {
                add(Triangle{&drawing.vertices[at], 3}, batch.bitmapId);
            }
        }
    }

    std::uint64_t at(int x, int y) const { return digests_[indexOfCell(x, y)]; }

private:
    std::size_t indexOfCell(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(across_) +
               static_cast<std::size_t>(x);
    }

    void add(Triangle corners, BitmapId bitmap) {
        const auto cellsAlong = [&](float sf::Vector2f::* axis, int side, int cells) {
            const auto cellAt = [&](float place) {
                return static_cast<int>(std::clamp(place / static_cast<float>(side), 0.0F,
                                                   static_cast<float>(cells - 1)));
            };
            const auto [least, most] = std::minmax(
                {corners[0].position.*axis, corners[1].position.*axis, corners[2].position.*axis});
            return std::pair{cellAt(least), cellAt(most)};
        };
        const auto [left, right] = cellsAlong(&sf::Vector2f::x, kCellColumns, across_);
        const auto [top, bottom] = cellsAlong(&sf::Vector2f::y, kBandRows, down_);
        const std::uint64_t triangle = digestOf(corners, bitmap);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                std::uint64_t& cell = digests_[indexOfCell(x, y)];
                cell = stirred(cell, triangle);
            }
        }
    }

    int across_;
    int down_;
    std::vector<std::uint64_t> digests_;
};

}  // namespace

std::vector<Region> Damage::follow(const Drawing& drawing) {
    if (shown_.width != drawing.width || shown_.height != drawing.height) {
        // A drawing covers its frame, so it differs from an empty one everywhere.
        shown_ = {.width = drawing.width, .height = drawing.height};
    }
    std::vector<Region> regions;
    if (drawing.width <= 0 || drawing.height <= 0) {
        return regions;
    }
    const std::size_t shared = sharedStartOf(shown_, drawing);
    const CellDigests before{shown_, shared};
    const CellDigests after{drawing, shared};
    for (int y = 0, top = 0; top < drawing.height; ++y, top += kBandRows) {
        for (int x = 0, left = 0; left < drawing.width; ++x, left += kCellColumns) {
            if (before.at(x, y) == after.at(x, y)) {
                continue;
            }
            if (regions.empty() || regions.back().rows.top != top ||
                left - regions.back().columns.right > kWidestGap * kCellColumns) {
                regions.push_back({{top, std::min(top + kBandRows, drawing.height)}, {left, left}});
            }
            regions.back().columns.right = std::min(left + kCellColumns, drawing.width);
        }
    }
    remember(drawing);
    return regions;
}

}  // namespace qd::render
