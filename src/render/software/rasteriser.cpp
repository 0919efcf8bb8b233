#include "render/software/rasteriser.hpp"

#include <algorithm>

namespace qd::render {

namespace {

/// Past this many, the caller could not take the bands as fast as they were filled.
constexpr unsigned kMostFillers = 4;
constexpr std::size_t kTraysEach = 3;

template <typename Item>
Item takeLast(std::vector<Item>& items) {
    Item last = std::move(items.back());
    items.pop_back();
    return last;
}

}  // namespace

Rasteriser::Rasteriser() {
    const unsigned fillers = std::clamp(std::thread::hardware_concurrency(), 1U, kMostFillers);
    empty_.resize(kTraysEach * fillers);
    while (helpers_.size() + 1 < fillers) {
        helpers_.emplace_back([this](const std::stop_token& stop) { help(stop); });
    }
}

void Rasteriser::fill(const Drawing& drawing, const std::function<void(const Band&)>& take) {
    sortIntoBands(drawing);
    std::unique_lock lock{mutex_};
    bandsLeft_ = bands_.size();
    for (std::size_t taken = 0; taken < bands_.size();) {
        changed_.notify_all();
        changed_.wait(lock, [this] { return !filled_.empty() || canFillABand(); });
        if (filled_.empty()) {
            fillABand(lock);
            continue;
        }
        Tray tray = takeLast(filled_);
        lock.unlock();
        take(tray.band);
        lock.lock();
        empty_.push_back(std::move(tray));
        ++taken;
    }
}

void Rasteriser::help(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return canFillABand(); })) {
        fillABand(lock);
        changed_.notify_all();
    }
}

void Rasteriser::fillABand(std::unique_lock<std::mutex>& lock) {
    // From the bottom up, so that the last to be waited for are the sky's, which are quick.
    const std::size_t index = --bandsLeft_;
    Tray tray = takeLast(empty_);
    lock.unlock();
    const int top = static_cast<int>(index) * kBandRows;
    tray.band = {.rows{top, std::min(top + kBandRows, height_)}, .width = width_};
    tray.pixels.resize(static_cast<std::size_t>(tray.band.stride()) * kBandRows);
    tray.band.pixels = tray.pixels.data();
    fillBand(tray.band, bands_[index]);
    lock.lock();
    filled_.push_back(std::move(tray));
}

void Rasteriser::sortIntoBands(const Drawing& drawing) {
    width_ = drawing.width;
    height_ = drawing.height;
    bands_.resize(static_cast<std::size_t>((height_ + kBandRows - 1) / kBandRows));
    for (std::vector<Primitive>& primitives : bands_) {
        primitives.clear();
    }
    for (const TriangleBatch& batch : drawing.batches) {
        auto triangles = std::span{drawing.vertices}.subspan(batch.first, batch.count);
        while (!triangles.empty()) {
            const Primitive primitive = Primitive::takeFrom(triangles, batch.bitmap);
            const Rows rows = primitive.rows(height_);
            for (int y = rows.top; y < rows.bottom; y += kBandRows - y % kBandRows) {
                bands_[static_cast<std::size_t>(y / kBandRows)].push_back(primitive);
            }
        }
    }
}

}  // namespace qd::render
