#pragma once

#include <algorithm>
#include <chrono>

#include "core/units.hpp"
#include "typing/key_log.hpp"

namespace qd::run {

/// The clock of the figures. It runs from a right letter, and stands still in pauses and respawns.
class RunClock {
public:
    bool isRunning() const { return running_; }
    /// At the latest tick.
    Seconds now() const { return std::max<Seconds>(now_, 0s); }
    Millis at(Seconds sinceTick) const {
        return std::chrono::round<Millis>(running_ ? now_ + sinceTick : now_);
    }

    void tick() { now_ += running_ ? kTick : 0s; }
    void start(Seconds sinceTick) {
        now_ -= running_ ? 0s : sinceTick;
        running_ = true;
    }
    /// The key that restarts it will take at least the player's usual time, so a pause gains no
    /// wpm.
    void stop(const typing::KeyLog& log) {
        if (running_ && !log.empty()) {
            const Seconds last = log.back().time;
            now_ = std::max(now_, last + last / std::max(1.0, static_cast<double>(log.size() - 1)));
        }
        running_ = false;
    }

private:
    Seconds now_{};
    bool running_ = false;
};

}  // namespace qd::run
