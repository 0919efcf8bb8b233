#pragma once

#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd {

/// The badge of a word that is still to be typed, which its thing on the course wears too.
std::optional<Badge> badgeOf(const Run& run, WordNumber word);

/// Fills in the scene's tiles, obstacles, pickups and fighters.
void describeCourse(const Run& run, Scene& scene);
CollisionView describeCollision(const World& world);

}  // namespace qd
