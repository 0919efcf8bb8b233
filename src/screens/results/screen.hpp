#pragma once

#include <memory>

#include "game/run_report.hpp"
#include "screens/context.hpp"

namespace qd::screens::results {

/// How a run went, and the ways on from it. `request` is what was played.
std::unique_ptr<Screen> open(Context& context, game::RunRequest request, game::RunReport report);

}  // namespace qd::screens::results
