#pragma once

#include <algorithm>
#include <optional>

#include "world/world.hpp"

namespace qd::world {

/// How far along the track it is. None until the track has been built that far.
inline std::optional<Px> finishLineOf(const World& world) {
    const auto line = std::ranges::find(world.landmarks, LandmarkKind::Finish, &Landmark::kind);
    return line != world.landmarks.end() ? std::optional{line->distance} : std::nullopt;
}

}  // namespace qd::world
