#pragma once

#include "run/run.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// The badge of a word that is still to be typed, which its thing on the course wears too.
std::optional<Badge> badgeOf(const run::Run& run, WordNumber word);

/// Fills in the scene's tiles, obstacles, pickups and fighters. A boss's bodies come first.
void describeCourse(const run::Run& run, Scene& scene);
/// Of the track, or of a fork's deck.
Radians slopeAt(const world::World& world, Px distance, world::Route route = world::Route::Low);

}  // namespace qd::screens::stage
