#pragma once

#include <algorithm>
#include <optional>

#include "core/units.hpp"

namespace qd::render {

/// When something last happened, for the short animation that follows it.
class AnimationTimer {
public:
    void mark(Seconds now) { at_ = now; }

    /// From 0, as it happens, to 1 after `duration`. Also 1 if it never has.
    double progress(Seconds now, Seconds duration) const {
        return at_ ? std::clamp((now - *at_) / duration, 0.0, 1.0) : 1.0;
    }
    double left(Seconds now, Seconds duration) const { return 1.0 - progress(now, duration); }

private:
    std::optional<Seconds> at_;
};

/// Starts fast and settles.
constexpr double easeOut(double share) {
    const double rest = 1.0 - std::clamp(share, 0.0, 1.0);
    return 1.0 - rest * rest * rest;
}

/// Swings between 0 and 1.
inline double pulse(Seconds now, Seconds period) {
    return 0.5 + 0.5 * std::sin(2.0 * std::numbers::pi * (now / period));
}

}  // namespace qd::render
