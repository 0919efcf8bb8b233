#pragma once

#include <algorithm>
#include <cmath>

#include "run/run_setup.hpp"

namespace qd::run {

struct Risk {
    /// Between rushes.
    CharRate pace;
    CharRate ownSpeed;
    Seconds lasted{};
    bool inRush{};
    bool lastStand{};
};

/// What every point is multiplied by: speed and risk pay, and so does lasting.
inline double stakesOf(const RunSetup& setup, const Risk& risk) {
    constexpr std::array kByDifficulty{0.5, 1.0, 2.5};
    constexpr double kGrowthAMinute = 1.5;
    constexpr Seconds kLongestGrowth = 10min;
    constexpr double kUsualPaceShare = 0.65;
    double stakes = kByDifficulty.at(static_cast<std::size_t>(setup.difficulty)) *
                    (0.1 + toWpm(risk.pace) / 100_wpm);
    if (setup.pace) {
        stakes *= std::min(1.0, risk.pace / (risk.ownSpeed * kUsualPaceShare));
    }
    // Not where a run can go on for ever.
    if (setup.rules.extras && setup.hasLives()) {
        stakes *= std::pow(kGrowthAMinute, std::min(risk.lasted, kLongestGrowth) / 60s);
    }
    return stakes * (risk.inRush ? 1.5 : 1.0) * (risk.lastStand ? 2.0 : 1.0);
}

}  // namespace qd::run
