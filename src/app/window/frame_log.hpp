#pragma once

#include <spdlog/spdlog.h>

#include <chrono>
#include <optional>

#include "core/timings.hpp"

namespace qd::app {

/// How quick and how even one window's frames were, for scripts/benchmark. It is the draw thread's.
class FrameLog {
public:
    using Clock = std::chrono::steady_clock;

    /// When a frame that began at `start` has been displayed.
    void noteWhole(Clock::time_point start, bool moving) {
        const Clock::time_point now = Clock::now();
        whole_.add(now - start);
        if (lastMoved_) {
            gaps_.add(now - *lastMoved_);
            inMotion_ += now - *lastMoved_;
            ++steps_;
        }
        lastMoved_ = moving ? std::optional{now} : std::nullopt;
    }
    void noteAmended(Clock::time_point start) { amended_.add(Clock::now() - start); }

    void write() const {
        spdlog::info("Frame time: {}", whole_.summary());
        spdlog::info("Time to show a key between frames: {}", amended_.summary());
        spdlog::info("Gap between moving frames: {}", gaps_.summary());
        spdlog::info("Frames a second: {:.1f}", steps_ > 0 ? steps_ / inMotion_.count() : 0.0);
    }

private:
    Timings whole_;
    Timings amended_;
    Timings gaps_;
    std::optional<Clock::time_point> lastMoved_;
    Seconds inMotion_{};
    int steps_{};
};

}  // namespace qd::app
