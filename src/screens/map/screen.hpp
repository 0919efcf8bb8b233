#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::map {

/// The island, with the runner on the first unfinished level. Levels are played with `request`. If
/// that names one, the player has just come from it.
std::unique_ptr<Screen> open(Context& context, game::RunRequest request);

/// Whether the request is for a level on the map, and not another mode or a player's own act.
bool hasLevel(const Context& context, const game::RunRequest& request);
/// Closes every screen above the title, and opens the map if the request is for one of its levels.
void leaveRun(Context& context, const game::RunRequest& request);

}  // namespace qd::screens::map
