#pragma once

#include <cstddef>

#include "scene/widgets.hpp"
#include "screens/prism/geometry.hpp"
#include "screens/prism/table.hpp"

// What a Prism board is drawn from, at any size.
namespace qd::screens::prism {

/// The frame, the floor and the sockets: all that lies under the beam.
void describeFloor(Widgets& widgets, const puzzle::Level& level, const Geometry& geometry);
/// The walls, the fixed mirrors and the lamp.
void describeFixtures(Widgets& widgets, const puzzle::Level& level, const Geometry& geometry);
void describeEmerald(Widgets& widgets, Vec2 place, double cellSize);
/// The bright side passes through `pose.place`, where the beam turns.
void describeMirror(Widgets& widgets, std::size_t index, MirrorPose pose, double size);

/// The colour that the mirror's word names.
Colour mirrorColour(std::size_t index);

}  // namespace qd::screens::prism
