#include "app/window/frame_beat.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "platform/monitor.hpp"

namespace qd::app {
namespace {

constexpr Seconds kUsualPeriod{1.0 / 60.0};
/// The window may be dragged to another monitor.
constexpr auto kLookEvery = 2s;

}  // namespace

FrameBeat::FrameBeat(const settings::WindowSettings& settings, sf::WindowHandle window) {
    if (settings.maxFps > 0) {
        period_ = std::chrono::round<Clock::duration>(Seconds{1.0} / settings.maxFps);
    } else {
        followed_ = window;
    }
}

FrameBeat::Clock::time_point FrameBeat::dueAfter(Clock::time_point start) {
    if (followed_ && start >= nextLook_) {
        nextLook_ = start + kLookEvery;
        followMonitor();
    }
    const bool onBeat = start >= due_ && start < due_ + period_;
    return due_ = (onBeat ? due_ : start) + period_;
}

void FrameBeat::followMonitor() {
    const auto monitor = platform::monitorOf(*followed_);
    const auto period = std::chrono::round<Clock::duration>(
        monitor ? monitor->period.value_or(kUsualPeriod) : kUsualPeriod);
    if (std::exchange(period_, period) != period) {
        spdlog::info("Frames follow the display, at {:.0f} Hz", Seconds{1.0} / period);
    }
}

}  // namespace qd::app
