#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "render/drawing/bitmap.hpp"

namespace qd::render {

/// A bitmap as runs of one colour. The game's flat art takes about a fifth of the memory so, and
/// unpacks about as fast as it could be copied.
class PackedBitmap {
public:
    /// From bytes of red, green, blue and straight alpha, in rows that are `stride` pixels apart.
    PackedBitmap(const std::uint8_t* rgba, std::ptrdiff_t stride, int width, int height);

    Bitmap unpacked() const;

private:
    int width_;
    int height_;
    std::vector<Pixel> colours_;
    std::vector<std::uint8_t> lengths_;
};

}  // namespace qd::render
