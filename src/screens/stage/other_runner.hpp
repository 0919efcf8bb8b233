#pragma once

#include "scene/world_view.hpp"
#include "world/world.hpp"

namespace qd::screens::stage {

/// Someone who runs the hero's course beside him, and hops or rolls past whatever is on it.
class OtherRunner {
public:
    /// After each step. It never goes back, nor hangs in the air. A `lane` lies that far above the
    /// track in the picture.
    void runTo(const world::World& world, Px distance, bool cut, Px lane = 0_px);

    Px distance() const { return distance_; }

    /// Its runner and its rush are for the caller to set.
    HeroView view;

private:
    Px distance_;
    Px height_;
};

}  // namespace qd::screens::stage
