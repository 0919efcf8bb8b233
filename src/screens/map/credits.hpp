#pragma once

#include <vector>

#include "run/course/zone_rules.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::map {

/// The cast, with the boss of each zone, and then whose work the game uses. For a column.
ui::Nodes creditLines(const std::vector<run::ZoneRules>& zones);

}  // namespace qd::screens::map
