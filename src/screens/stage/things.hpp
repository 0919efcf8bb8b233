#pragma once

#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// The badge of a word that is still to be typed, which its thing on the course wears too.
std::optional<Badge> badgeOf(const run::Run& run, WordNumber word);

/// Fills in the scene's tiles, obstacles, pickups and fighters. A boss's bodies come first.
void describeCourse(const run::Run& run, Scene& scene);
CollisionView describeCollision(const world::World& world);

}  // namespace qd::screens::stage
