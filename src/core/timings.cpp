#include "core/timings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace qd {
namespace {

constexpr Seconds kShortestTiming{1e-7};
constexpr double kBucketGrowth = 1.03;

}  // namespace

void Timings::add(Seconds taken) {
    const double steps = std::log(std::max(1.0, taken / kShortestTiming)) / std::log(kBucketGrowth);
    ++buckets_.at(std::min(static_cast<std::size_t>(std::ceil(steps)), buckets_.size() - 1));
    ++count_;
}

Seconds Timings::percentile(Percent share) const {
    const double wanted = static_cast<double>(count_) * share.value / 100.0;
    std::size_t seen = 0;
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        seen += buckets_.at(bucket);
        if (seen > 0 && static_cast<double>(seen) >= wanted) {
            return kShortestTiming * std::pow(kBucketGrowth, static_cast<double>(bucket));
        }
    }
    return {};
}

std::string Timings::summary() const {
    return fmt::format("median {:.3f} ms, 99th percentile {:.3f} ms, of {}",
                       percentile(Percent{50.0}) / 1ms, percentile(Percent{99.0}) / 1ms, count_);
}

}  // namespace qd
