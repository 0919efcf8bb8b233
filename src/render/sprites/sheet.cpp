#include "render/sprites/sheet.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <SFML/Graphics/Image.hpp>
#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <utility>

#include "platform/heap.hpp"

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
    std::vector<Bitmap> take() {
        work();
        return sprites_.get();
    }

private:
    std::atomic<bool> claimed_{false};
    std::packaged_task<std::vector<Bitmap>()> task_;
    std::future<std::vector<Bitmap>> sprites_ = task_.get_future();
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
        half_.emplace_back();
        bytes_ += sizeof(Pixel) * static_cast<std::size_t>(cell.width) *
                  static_cast<std::size_t>(cell.height);
    }
    return id;
}

void Sheet::prepare() {
    wanted_ = true;
    if (demand_ == Demand::None) {
        demand_ = Demand::Foreseen;
        decoding_ = std::make_shared<Decoding>(*this);
        worker_ = std::async(std::launch::async, [earlier = std::move(worker_),
                                                  decoding = decoding_, turn = turn_]() mutable {
            earlier = {};
            const std::scoped_lock lock{*turn};
            std::exchange(decoding, {})->work();
        });
    }
}

Seconds Sheet::idleTime(Seconds now) {
    lastWanted_ = std::exchange(wanted_, false) ? now : lastWanted_;
    return now - lastWanted_;
}

void Sheet::drop() {
    if (decoding_) {
        decoding_->callOff();
    }
    demand_ = Demand::None;
    worker_ =
        std::async(std::launch::async,
                   [earlier = std::move(worker_), decoding = std::move(decoding_),
                    full = std::exchange(full_, {}),
                    half = std::exchange(half_, std::vector<Bitmap>(cells_.size()))]() mutable {
                       earlier = {};
                       decoding.reset();
                       full.clear();
                       half.clear();
                       platform::returnFreedMemory();
                   });
}

Bitmap& Sheet::full(CellId cell) {
    wanted_ = true;
    if (decoding_) {
        full_ = std::exchange(decoding_, {})->take();
    } else if (full_.empty()) {
        spdlog::debug("A frame waits for the sprite sheet {}, which was not foreseen", name());
        demand_ = Demand::Sudden;
        full_ = decodeSheet(file_, cells_);
    }
    return full_.at(static_cast<std::size_t>(cell));
}

Bitmap& Sheet::half(CellId cell) {
    wanted_ = true;
    Bitmap& half = half_.at(static_cast<std::size_t>(cell));
    return half.height() > 0 ? half : half = halved(full(cell));
}

}  // namespace qd::render
