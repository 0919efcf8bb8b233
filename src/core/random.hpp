#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>
#include <span>

namespace qd {

enum class Seed : std::uint64_t {};

/// Seeded numbers that are the same everywhere: the standard fixes its engines' output, but not
/// its distributions'.
class Random {
public:
    explicit Random(Seed seed) : engine_{static_cast<std::uint64_t>(seed)} {}

    /// From 0 up to, but not including, 1.
    double unit();
    double between(double low, double high) { return low + (high - low) * unit(); }
    std::size_t below(std::size_t count) { return engine_() % count; }
    bool chance(double probability) { return unit() < probability; }
    /// Mean 0, standard deviation 1.
    double normal();
    /// An index, each as likely as its weight. At least one weight must be positive.
    std::size_t weighted(std::span<const double> weights);
    /// The seed of an independent stream, so that one user's draws do not shift another's.
    Seed split() { return Seed{engine_()}; }

    template <typename Items>
    const auto& pick(const Items& items) {
        return items[below(std::size(items))];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace qd
