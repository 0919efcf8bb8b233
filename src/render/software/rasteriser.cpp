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

void Rasteriser::fill(const Drawing& drawing, const Taker& take) {
    std::vector<Region> bands;
    for (int top = 0; top < drawing.height; top += kBandRows) {
        bands.push_back({{top, std::min(top + kBandRows, drawing.height)}, {0, drawing.width}});
    }
    fill(drawing, bands, take);
}

void Rasteriser::fill(const Drawing& drawing, std::span<const Region> regions, const Taker& take) {
    regions_ = regions;
    sortIntoBands(drawing);
    std::unique_lock lock{mutex_};
    bandsLeft_ = regions.size();
    for (std::size_t taken = 0; taken < regions.size();) {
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
    const Region region = regions_[--bandsLeft_];
    Tray tray = takeLast(empty_);
    lock.unlock();
    tray.band = {region};
    tray.pixels.resize(
        std::max(tray.pixels.size(), static_cast<std::size_t>(tray.band.stride()) * kBandRows));
    tray.band.pixels = tray.pixels.data();
    fillBand(tray.band, bands_[static_cast<std::size_t>(region.rows.top / kBandRows)]);
    lock.lock();
    filled_.push_back(std::move(tray));
}

void Rasteriser::sortIntoBands(const Drawing& drawing) {
    bands_.resize(static_cast<std::size_t>((drawing.height + kBandRows - 1) / kBandRows));
    for (std::vector<Primitive>& primitives : bands_) {
        primitives.clear();
    }
    for (const TriangleBatch& batch : drawing.batches) {
        auto triangles = std::span{drawing.vertices}.subspan(batch.first, batch.count);
        while (!triangles.empty()) {
            const Primitive primitive = Primitive::takeFrom(triangles, batch.bitmap);
            const Rows rows = primitive.rows(drawing.height);
            for (int y = rows.top; y < rows.bottom; y += kBandRows - y % kBandRows) {
                bands_[static_cast<std::size_t>(y / kBandRows)].push_back(primitive);
            }
        }
    }
}

}  // namespace qd::render
