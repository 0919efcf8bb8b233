#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd::history {

struct PlayedRun;

/// Runs whose speeds are worth comparing: a contest at any difficulty.
struct Series {
    Mode mode{};
    std::string words;
    std::chrono::seconds length{};

    auto operator<=>(const Series&) const = default;
};

struct RunMark {
    Series series;
    std::chrono::sys_days day;
    Wpm wpm;
    Percent accuracy;
    /// It was not left before its end.
    bool finished = false;

    bool operator==(const RunMark&) const = default;
};

/// The speed of every run that counts, other than practice.
struct SpeedBook {
    /// Oldest first.
    std::vector<RunMark> marks;

    /// For each run that ends, in any mode.
    void add(const PlayedRun& run);
    /// Up to `count` finished ones, oldest first.
    std::vector<RunMark> latest(const Series& series, std::size_t count) const;
    bool operator==(const SpeedBook&) const = default;
};

Series seriesOf(const PlayedRun& run);

}  // namespace qd::history
