#pragma once

#include "game/run_report.hpp"
#include "game/services.hpp"
#include "screens/results/poster.hpp"

namespace qd::screens::results {

/// What the poster says of a run, and how its runner takes it.
Poster posterFor(const game::RunReport& report, const game::Services& services);

// For the keys that lead on.

Text againLabel(const history::PlayedRun& run);
Text practiceLabel(const history::PlayedRun& run);

}  // namespace qd::screens::results
