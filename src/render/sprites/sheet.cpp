#include "render/sprites/sheet.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <SFML/Graphics/Image.hpp>
#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <utility>

namespace qd::render {

namespace {

std::vector<PackedBitmap> decodeSheet(const std::filesystem::path& file,
                                      const std::vector<SheetCell>& cells) {
    sf::Image sheet;
    if (!sheet.loadFromFile(file.string())) {
        throw std::runtime_error{fmt::format("cannot read the sprite sheet {}", file.string())};
    }
    const sf::Vector2i size{sheet.getSize()};
    std::vector<PackedBitmap> sprites;
    for (const SheetCell& cell : cells) {
        if (cell.width > size.x - cell.left || cell.height > size.y - cell.top) {
            throw std::runtime_error{
                fmt::format("the sprite sheet {} is smaller than its index says", file.string())};
        }
        const std::ptrdiff_t first = std::ptrdiff_t{cell.top} * size.x + cell.left;
        sprites.emplace_back(sheet.getPixelsPtr() + 4 * first, size.x, cell.width, cell.height);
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

/// Done once, by whichever thread comes to it first.
class Sheet::Decoding {
public:
    explicit Decoding(const Sheet& sheet)
        : task_{[file = sheet.file_, cells = sheet.cells_] { return decodeSheet(file, cells); }} {}

    void callOff() { claimed_ = true; }
    void work() {
        if (!claimed_.exchange(true)) {
            task_();
        }
    }
    std::vector<PackedBitmap> take() {
        work();
        return sprites_.get();
    }

private:
    std::atomic<bool> claimed_{false};
    std::packaged_task<std::vector<PackedBitmap>()> task_;
    std::future<std::vector<PackedBitmap>> sprites_ = task_.get_future();
};

Sheet::Sheet(std::filesystem::path file, std::shared_ptr<std::mutex> turn)
    : file_{std::move(file)}, turn_{std::move(turn)} {}

Sheet::~Sheet() {
    if (decoding_) {
        decoding_->callOff();
    }
}

CellId Sheet::add(const SheetCell& cell) {
    const auto id = static_cast<CellId>(std::ranges::find(cells_, cell) - cells_.begin());
    if (static_cast<std::size_t>(id) == cells_.size()) {
        cells_.push_back(cell);
        full_.emplace_back();
        half_.emplace_back();
    }
    return id;
}

void Sheet::startDecoding() {
    if (demand_ == Demand::None) {
        demand_ = Demand::Foreseen;
        decoding_ = std::make_shared<Decoding>(*this);
        decoder_ = std::async(std::launch::async, [decoding = decoding_, turn = turn_] {
            const std::scoped_lock lock{*turn};
            decoding->work();
        });
    }
}

const PackedBitmap& Sheet::packed(CellId cell) {
    if (decoding_) {
        packed_ = std::exchange(decoding_, {})->take();
    } else if (packed_.empty()) {
        spdlog::debug("A frame waits for the sprite sheet {}, which was not foreseen", name());
        demand_ = Demand::Sudden;
        packed_ = decodeSheet(file_, cells_);
    }
    return packed_.at(static_cast<std::size_t>(cell));
}

Bitmap& Sheet::full(CellId cell) {
    auto& [bitmap, asked] = full_.at(static_cast<std::size_t>(cell));
    asked = true;
    return bitmap.height() > 0 ? bitmap : bitmap = packed(cell).unpacked();
}

Bitmap& Sheet::half(CellId cell) {
    auto& [bitmap, asked] = half_.at(static_cast<std::size_t>(cell));
    asked = true;
    return bitmap.height() > 0 ? bitmap : bitmap = halved(packed(cell).unpacked());
}

void Sheet::freeIdleBitmaps() {
    for (std::vector<Unpacked>* const size : {&full_, &half_}) {
        for (auto& [bitmap, asked] : *size) {
            if (!std::exchange(asked, false)) {
                bitmap = {};
            }
        }
    }
}

std::size_t Sheet::pixelsHeld() const {
    std::size_t pixels = 0;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        pixels += full_[cell].bitmap.pixels().size() + half_[cell].bitmap.pixels().size();
    }
    return pixels;
}

}  // namespace qd::render
