#pragma once

#include "scene/world_view.hpp"
#include "world/world.hpp"

namespace qd::screens::stage {

/// For the overlay.
CollisionView describeCollision(const world::World& world);

}  // namespace qd::screens::stage
