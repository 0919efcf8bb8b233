#pragma once

#include "scene/race_view.hpp"
#include "screens/races/racing.hpp"

namespace qd::screens::races {

/// Tells a racer how the race stands, and what has just happened in it.
class Commentary {
public:
    /// Both must outlive it.
    Commentary(const Racing& racing, Events& events)
        : racing_{racing}, events_{events}, own_{racing.start().own.value_or(0)} {}

    /// After each tick.
    void update();
    RaceView describe() const;
    void tell(Text news, bool isGood);

private:
    /// Whether everyone else has been heard of since the player's finish.
    bool isSettled() const;
    bool hasWon() const;
    void followPosition();
    RaceGap gapTo(std::size_t racer) const;

    const Racing& racing_;
    Events& events_;
    std::size_t own_;
    int position_ = racing_.order().positionOf(own_);
    int crashes_{};
    std::vector<bool> left_ = std::vector<bool>(racing_.start().racers.size());
    std::optional<Seconds> homeFor_;
    Text news_;
    bool isGoodNews_ = false;
    Seconds newsAge_{};
};

}  // namespace qd::screens::races
