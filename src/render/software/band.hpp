#pragma once

#include <span>

#include "render/software/primitive.hpp"

namespace qd::render {

/// The pixels of a region, which is up to `kBandRows` rows of a frame.
struct Band : Region {
    Pixel* pixels{};

    /// From one row to the next. A run's last four pixels may reach past the end of its row.
    int stride() const { return columns.count() + simd::kLanes; }
    /// Its first pixel in a row, counting from the top of the frame.
    Pixel* row(int y) const { return pixels + std::ptrdiff_t{y - rows.top} * stride(); }
};

/// Paints the primitives in turn. Each must reach into the band's rows.
void fillBand(const Band& band, std::span<const Primitive> primitives);

}  // namespace qd::render
