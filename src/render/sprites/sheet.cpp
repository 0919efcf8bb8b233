#include "render/sprites/sheet.hpp"

#include <fmt/format.h>
#include <lz4.h>

#include <SFML/Graphics/Image.hpp>
#include <algorithm>
#include <stdexcept>
#include <utility>

namespace qd::render {

namespace {

Bitmap cutOut(const sf::Image& sheet, const SheetCell& cell) {
    Bitmap sprite{cell.width, cell.height};
    for (int y = 0; y < cell.height; ++y) {
        const std::uint8_t* rgba =
            sheet.getPixelsPtr() +
            4 * (std::ptrdiff_t{cell.top + y} * sheet.getSize().x + cell.left);
        for (Pixel& pixel : sprite.change({y, y + 1})) {
            const Pixel alpha = rgba[3];
            const auto level = [&](int channel) { return rgba[channel] * alpha / 255; };
            pixel = alpha == 0 ? 0 : alpha << 24U | level(0) << 16U | level(1) << 8U | level(2);
            rgba += 4;
        }
    }
    return sprite;
}

std::vector<char> packed(const Bitmap& sprite) {
    const auto size = static_cast<int>(sprite.pixels().size_bytes());
    std::vector<char> room(static_cast<std::size_t>(LZ4_compressBound(size)));
    const auto* bytes = reinterpret_cast<const char*>(sprite.pixels().data());
    const int used = LZ4_compress_default(bytes, room.data(), size, static_cast<int>(room.size()));
    return {room.begin(), room.begin() + used};
}

std::vector<std::vector<char>> decodeSheet(const std::filesystem::path& file,
                                           const std::vector<SheetCell>& cells) {
    sf::Image sheet;
    if (!sheet.loadFromFile(file.string())) {
        throw std::runtime_error{fmt::format("cannot read the sprite sheet {}", file.string())};
    }
    const sf::Vector2i size{sheet.getSize()};
    std::vector<std::vector<char>> sprites;
    for (const SheetCell& cell : cells) {
        if (cell.width > size.x - cell.left || cell.height > size.y - cell.top) {
            throw std::runtime_error{
                fmt::format("the sprite sheet {} is smaller than its index says", file.string())};
        }
        sprites.push_back(packed(cutOut(sheet, cell)));
    }
    return sprites;
}

Bitmap halved(const Bitmap& full) {
    constexpr int kBorder = Sheet::kHalfBorder;
    Bitmap half{(full.width() + 1) / 2 + 2 * kBorder, (full.height() + 1) / 2 + 2 * kBorder};
    // Two channels at a time, each with room for the sum of four.
    constexpr Pixel kPair = 0x00FF00FF;
    for (int y = 0; y < full.height(); y += 2) {
        const auto rows = full.pixels({y, std::min(y + 2, full.height())});
        const auto width = static_cast<std::size_t>(full.width());
        auto to = half.change({y / 2 + kBorder, y / 2 + kBorder + 1}).begin() + kBorder;
        for (std::size_t x = 0; x < width; x += 2) {
            Pixel redBlue = 0x00020002;
            Pixel alphaGreen = redBlue;
            for (std::size_t row = 0; row < rows.size(); row += width) {
                for (const Pixel texel :
                     rows.subspan(row + x, std::min<std::size_t>(2, width - x))) {
                    redBlue += texel & kPair;
                    alphaGreen += texel >> 8U & kPair;
                }
            }
            *to++ = (redBlue / 4 & kPair) | (alphaGreen / 4 & kPair) << 8U;
        }
    }
    return half;
}

}  // namespace

CellId Sheet::add(const SheetCell& cell) {
    const auto id = static_cast<CellId>(std::ranges::find(cells_, cell) - cells_.begin());
    if (static_cast<std::size_t>(id) == cells_.size()) {
        cells_.push_back(cell);
        opened_.emplace_back();
    }
    return id;
}

void Sheet::startDecoding() {
    if (packed_.empty() && !decoding_.valid()) {
        decoding_ = std::async(std::launch::async, decodeSheet, file_, cells_);
    }
}

Bitmap& Sheet::full(CellId cell) {
    const auto index = static_cast<std::size_t>(cell);
    Opened& full = opened_.at(index).full;
    full.used = true;
    return full.bitmap.height() > 0 ? full.bitmap : full.bitmap = unpack(index);
}

Bitmap& Sheet::half(CellId cell) {
    const auto index = static_cast<std::size_t>(cell);
    Opened& half = opened_.at(index).half;
    half.used = true;
    return half.bitmap.height() > 0 ? half.bitmap : half.bitmap = halved(unpack(index));
}

void Sheet::closeUnused() {
    for (Sizes& sizes : opened_) {
        for (Opened* opened : {&sizes.full, &sizes.half}) {
            if (!std::exchange(opened->used, false)) {
                opened->bitmap = {};
            }
        }
    }
}

Bitmap Sheet::unpack(std::size_t index) {
    if (packed_.empty()) {
        startDecoding();
        packed_ = decoding_.get();
    }
    Bitmap sprite{cells_.at(index).width, cells_.at(index).height};
    const std::span pixels = sprite.change({0, sprite.height()});
    LZ4_decompress_safe(packed_.at(index).data(), reinterpret_cast<char*>(pixels.data()),
                        static_cast<int>(packed_.at(index).size()),
                        static_cast<int>(pixels.size_bytes()));
    return sprite;
}

}  // namespace qd::render
