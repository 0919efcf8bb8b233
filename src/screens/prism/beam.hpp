#pragma once

#include "screens/prism/table.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::prism {

/// The beam as far as it has come. After a failure it stays, dimmed, until the next move.
void describeBeam(Widgets& widgets, const puzzle::FiredBeam& fired, const Geometry& geometry);
/// What lies over the pieces: a flash at each bounce, and then the win or the failure's place
/// and name.
void describeBeamMarks(ui::Page& page, const Table& table, bool reducedMotion);

}  // namespace qd::screens::prism
