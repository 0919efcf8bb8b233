#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/input.hpp"
#include "core/random.hpp"
#include "core/units.hpp"

namespace qd::run {

/// The fingers of a simulated player: when keys come, and which of them slip. What to type is up
/// to the screen or the run.
class Typist {
public:
    /// Log-normal intervals, as people have. A slip costs an interval, so it lowers the speed.
    Typist(Wpm speed, Percent slips, Seed seed);
    /// These intervals, over and over, with every key right. Their sum must be positive.
    explicit Typist(std::vector<Seconds> rhythm);

    Wpm speed() const { return speed_; }

    /// Call before each tick until it returns nothing: how far into that tick the next key falls.
    std::optional<Seconds> nextKeyInTick();
    /// The next key is a whole interval away, as it is for someone who has been told to go.
    void react() { untilKey_ = nextInterval(); }
    /// What the fingers press when they mean `wanted`.
    Stroke press(const Stroke& wanted);

private:
    Seconds nextInterval();

    Wpm speed_;
    Percent slips_;
    Random random_{Seed{}};
    std::vector<Seconds> rhythm_;
    std::size_t beat_{};
    Seconds untilKey_{};
};

}  // namespace qd::run
