#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "render/drawing/drawing.hpp"
#include "render/software/band.hpp"

namespace qd::render {

/// Fills a drawing's triangles on the processor, as OpenGL would: a pixel belongs to the triangle
/// that holds its middle. The caller shares the frame's bands with a helper on each spare core.
class Rasteriser {
public:
    using Taker = std::function<void(const Band&)>;

    Rasteriser();

    /// `take` gets each band once, in any order, on the caller's thread. It must not throw, and
    /// the pixels last until it returns.
    void fill(const Drawing& drawing, const Taker& take);
    /// The same, for these regions alone.
    void fill(const Drawing& drawing, std::span<const Region> regions, const Taker& take);

private:
    /// A band in the making, with its pixels. Whoever takes it from a list has it alone.
    struct Tray {
        Band band;
        std::vector<Pixel> pixels;
    };

    void sortIntoBands(const Drawing& drawing);
    void help(const std::stop_token& stop);
    bool canFillABand() const { return bandsLeft_ > 0 && !empty_.empty(); }
    /// Unlocks while it works.
    void fillABand(std::unique_lock<std::mutex>& lock);

    // The helpers read these, and they change only between frames.
    std::vector<std::vector<Primitive>> bands_;
    std::span<const Region> regions_;

    /// It guards the three below.
    std::mutex mutex_;
    std::size_t bandsLeft_{};
    std::vector<Tray> empty_;
    std::vector<Tray> filled_;
    std::condition_variable_any changed_;
    /// Last, so that they are joined before the rest is destroyed.
    std::vector<std::jthread> helpers_;
};

}  // namespace qd::render
