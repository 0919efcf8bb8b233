#pragma once

#include <functional>
#include <vector>

#include "game/modes/spec.hpp"
#include "screens/context.hpp"

namespace qd::screens::title {

/// The rows of a group's menu, or of the first menu for `TitleGroup::None`. Those that lead to
/// another menu call `goTo`.
std::vector<ui::MenuItem> menuItems(Context& context, game::TitleGroup group,
                                    const std::function<void(game::TitleGroup)>& goTo);

/// The row that opens a mode, with how far the player has come in it.
ui::MenuItem modeItem(Context& context, const game::ModeSpec& mode);

/// `TitleGroup::None` has none.
Text groupLabel(game::TitleGroup group);

}  // namespace qd::screens::title
