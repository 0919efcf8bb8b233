#include "render/drawing/bitmap.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace qd::render {
namespace {

/// Sheets are decoded on threads of their own.
std::atomic<std::uint64_t> bitmapsMade;

}  // namespace

Bitmap::Bitmap(int width, int height) : id_{BitmapId{++bitmapsMade}}, width_{width} {
    setHeight(height);
}

void Bitmap::setHeight(int height) {
    height_ = height;
    pixels_.resize(sizeOf(height));
    changed_ = {0, height};
}

std::span<const Pixel> Bitmap::pixels(Rows rows) const {
    return pixels().subspan(sizeOf(rows.top), sizeOf(rows.count()));
}

std::span<Pixel> Bitmap::change(Rows rows) {
    changed_ = changed_.count() == 0
                   ? rows
                   : Rows{std::min(changed_.top, rows.top), std::max(changed_.bottom, rows.bottom)};
    return std::span{pixels_}.subspan(sizeOf(rows.top), sizeOf(rows.count()));
}

Rows Bitmap::takeChangedRows() {
    return std::exchange(changed_, {});
}

std::size_t Bitmap::sizeOf(int rows) const {
    return static_cast<std::size_t>(rows) * static_cast<std::size_t>(width_);
}

}  // namespace qd::render
