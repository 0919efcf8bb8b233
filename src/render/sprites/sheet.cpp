#include "render/sprites/sheet.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <SFML/Graphics/Image.hpp>
#include <algorithm>
#include <stdexcept>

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

std::vector<Bitmap> decodeSheet(const std::filesystem::path& file,
                                const std::vector<SheetCell>& cells) {
    sf::Image sheet;
    if (!sheet.loadFromFile(file.string())) {
        throw std::runtime_error{fmt::format("cannot read the sprite sheet {}", file.string())};
    }
    const sf::Vector2i size{sheet.getSize()};
    std::vector<Bitmap> sprites;
    for (const SheetCell& cell : cells) {
        if (cell.width > size.x - cell.left || cell.height > size.y - cell.top) {
            throw std::runtime_error{
                fmt::format("the sprite sheet {} is smaller than its index says", file.string())};
        }
        sprites.push_back(cutOut(sheet, cell));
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
        half_.emplace_back();
    }
    return id;
}

void Sheet::startDecoding() {
    if (demand_ == Demand::None) {
        demand_ = Demand::Foreseen;
        decoding_ = std::async(std::launch::async, decodeSheet, file_, cells_);
    }
}

Bitmap& Sheet::full(CellId cell) {
    if (decoding_.valid()) {
        full_ = decoding_.get();
    } else if (full_.empty()) {
        spdlog::debug("A frame waits for the sprite sheet {}, which was not foreseen", name());
        demand_ = Demand::Sudden;
        full_ = decodeSheet(file_, cells_);
    }
    return full_.at(static_cast<std::size_t>(cell));
}

Bitmap& Sheet::half(CellId cell) {
    Bitmap& half = half_.at(static_cast<std::size_t>(cell));
    return half.height() > 0 ? half : half = halved(full(cell));
}

}  // namespace qd::render
