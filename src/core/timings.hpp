#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "core/units.hpp"

namespace qd {

/// The spread of any number of durations, to within 3%, in a fixed amount of memory.
class Timings {
public:
    void add(Seconds taken);

    /// The least time that this share of them took no longer than. Zero if there are none.
    Seconds percentile(Percent share) const;
    /// For the log: `median 7.212 ms, 99th percentile 12.130 ms, of 3600`.
    std::string summary() const;

private:
    /// From 0.1 microseconds up, each 3% wider than the last. The last holds all over 9 s.
    std::array<std::size_t, 620> buckets_{};
    std::size_t count_{};
};

}  // namespace qd
