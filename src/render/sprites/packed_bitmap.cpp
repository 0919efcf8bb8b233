#include "render/sprites/packed_bitmap.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

namespace qd::render {
namespace {

Pixel premultipliedPixel(const std::uint8_t* rgba) {
    const Pixel alpha = rgba[3];
    const auto level = [&](int channel) { return rgba[channel] * alpha / 255; };
    return alpha << 24U | level(0) << 16U | level(1) << 8U | level(2);
}

}  // namespace

PackedBitmap::PackedBitmap(const std::uint8_t* rgba, std::ptrdiff_t stride, int width, int height)
    : width_{width}, height_{height} {
    constexpr std::ptrdiff_t kBytes = sizeof(Pixel);
    constexpr std::ptrdiff_t kLongestRun = std::numeric_limits<std::uint8_t>::max();
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* const row = rgba + y * stride * kBytes;
        for (std::ptrdiff_t x = 0; x < width;) {
            const std::uint8_t* const first = row + x * kBytes;
            const std::ptrdiff_t most = std::min(kLongestRun, width - x);
            std::ptrdiff_t length = 1;
            while (length < most && std::memcmp(first, first + length * kBytes, kBytes) == 0) {
                ++length;
            }
            colours_.push_back(premultipliedPixel(first));
            lengths_.push_back(static_cast<std::uint8_t>(length));
            x += length;
        }
    }
    colours_.shrink_to_fit();
    lengths_.shrink_to_fit();
}

Bitmap PackedBitmap::unpacked() const {
    Bitmap bitmap{width_, height_};
    Pixel* to = bitmap.change({0, height_}).data();
    for (std::size_t run = 0; run < colours_.size(); to += lengths_[run++]) {
        if (colours_[run] != 0) {
            std::fill_n(to, lengths_[run], colours_[run]);
        }
    }
    return bitmap;
}

}  // namespace qd::render
