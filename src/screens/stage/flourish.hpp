#pragma once

#include <optional>

#include "run/run.hpp"
#include "scene/world_view.hpp"

namespace qd::screens::stage {

/// What the hero does only in the picture: tricks, hops off ramps and the fall from the high road.
class Flourish {
public:
    /// After each step. `ramp` is the height of the one under his feet.
    void update(const run::Run& run, Px ramp);

    /// How far above his real place he is shown.
    Px height() const { return height_; }
    /// Changes his pose to suit.
    void dress(const run::Run& run, HeroView& hero) const;

private:
    void followTrick(const run::Run& run);
    void followHeight(const world::World& world, Px ramp);

    Px height_;
    Speed rising_;
    Px lift_;
    bool onRamp_ = false;
    bool falls_ = false;
    WordNumber word_{};
    /// A perfect word whose move leaves no room for a trick gets one when he is free.
    bool owesTrick_ = false;
    std::optional<Seconds> trick_;
};

}  // namespace qd::screens::stage
