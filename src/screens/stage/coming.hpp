#pragma once

#include <vector>

#include "run/run_setup.hpp"
#include "scene/scene.hpp"

namespace qd::screens::stage {

/// An act stays in its zone.
ZoneId zoneAfter(const run::RunSetup& setup, ZoneId zone);

/// The runners, hazards and bosses that a run may show in this zone and the next.
std::vector<ArtName> comingArt(const run::RunSetup& setup, ZoneId zone);

}  // namespace qd::screens::stage
