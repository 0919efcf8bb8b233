#pragma once

#include <optional>
#include <span>
#include <vector>

#include "race/lane.hpp"

namespace qd::race {

/// Where the racers are shown. Their places come in steps, late and at odd times, and this moves
/// each evenly on all the same.
class RunningOrder {
public:
    explicit RunningOrder(std::size_t racers);

    /// Advances by `kTick`.
    void update(std::span<const Place> places, Seconds now);

    /// Of the way to the line. It never falls.
    double shareOf(std::size_t racer) const { return movers_.at(racer).share; }
    bool isHome(std::size_t racer) const { return movers_.at(racer).share >= 1.0; }
    /// The leader first. Two who run side by side keep their order until one is clearly ahead.
    const std::vector<std::size_t>& order() const { return order_; }
    /// From 1.
    int positionOf(std::size_t racer) const;
    /// How far `racer` is ahead of `other`.
    Seconds leadOf(std::size_t racer, std::size_t other) const;

private:
    struct Mover {
        double share{};
        /// In shares a second.
        double speed{};
        double average = 1s / kRaceTime;
        std::optional<Seconds> finish;
        bool left = false;
    };

    bool hasPassed(std::size_t behind, std::size_t ahead) const;

    std::vector<Mover> movers_;
    std::vector<std::size_t> order_;
};

}  // namespace qd::race
