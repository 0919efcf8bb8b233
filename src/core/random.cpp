#include "core/random.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

namespace qd {

double Random::unit() {
    // The top 53 bits fill a double's mantissa exactly.
    return static_cast<double>(engine_() >> 11U) * 0x1.0p-53;
}

double Random::normal() {
    const double radius = std::sqrt(-2.0 * std::log(1.0 - unit()));
    return radius * std::cos(2.0 * std::numbers::pi * unit());
}

std::size_t Random::weighted(std::span<const double> weights) {
    double left = unit() * std::accumulate(weights.begin(), weights.end(), 0.0);
    std::size_t index = 0;
    while (index + 1 < weights.size() && left >= weights[index]) {
        left -= weights[index++];
    }
    return index;
}

}  // namespace qd
