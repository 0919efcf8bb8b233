#pragma once

#include "game/run_report.hpp"
#include "game/services.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// Two rows for a typing test: its speed by second beside the last ten of its kind, and its words
/// by speed beside those that were mistyped. They refer to `report`.
ui::Nodes testCards(const game::Services& services, const game::RunRequest& request,
                    const game::RunReport& report);

}  // namespace qd::screens::results
