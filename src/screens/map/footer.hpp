#pragma once

#include <functional>
#include <vector>

#include "game/adventure/missions.hpp"
#include "game/adventure/unlocks.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::map {

// What lies under the island.

inline constexpr char32_t kMissionsKey = U'M';

/// The open missions, beside the feathers and the next unlock.
ui::Node missionStrip(const std::vector<game::Mission>& missions, game::Feathers held,
                      std::function<void()> showMissions);

/// While the act's card scrolls, Up and Down are for that.
ui::Node keyLine(const std::vector<game::Mission>& missions, bool cardScrolls,
                 std::function<void()> showMissions);

}  // namespace qd::screens::map
