#pragma once

#include "screens/prism/table.hpp"

namespace qd::screens {

/// The beam as far as it has come. After a failure it stays, dimmed, until the next move.
void describeBeam(Widgets& widgets, const puzzle::FiredBeam& fired, const PrismLayout& layout);
/// What lies over the pieces: a flash at each bounce, and then the win or the failure's place
/// and name.
void describeBeamMarks(Widgets& widgets, const PrismTable& table, bool reducedMotion);

}  // namespace qd::screens
