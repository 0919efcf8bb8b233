#pragma once

#include "screens/stage/set_pieces/rides/sketch.hpp"

namespace qd::screens::stage {

/// A cheering crowd between two flags, from `at` on and `lift` above the track.
void drawGrandstand(rides::Sketch& sketch, Px at, rides::Lot lot, Px lift = 0_px);

}  // namespace qd::screens::stage
