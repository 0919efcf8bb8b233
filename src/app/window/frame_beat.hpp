#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <chrono>
#include <optional>

#include "settings/settings.hpp"

namespace qd::app {

/// When the next frame is due: by `maxfps`, or by the monitor that the window is on. It is the
/// draw thread's.
class FrameBeat {
public:
    using Clock = std::chrono::steady_clock;

    FrameBeat(const settings::WindowSettings& settings, sf::WindowHandle window);

    /// Frames keep to their beat, unless the one that began at `start` was early for a key or late.
    Clock::time_point dueAfter(Clock::time_point start);

private:
    void followMonitor();

    /// None under a fixed limit.
    std::optional<sf::WindowHandle> followed_;
    Clock::duration period_{};
    Clock::time_point due_ = Clock::now();
    Clock::time_point nextLook_;
};

}  // namespace qd::app
