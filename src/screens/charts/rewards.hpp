#pragma once

#include <string>

#include "game/adventure/winnings.hpp"
#include "ui/layout/node.hpp"

// Medals, missions, feathers and unlocks, as the map and the results show them.
namespace qd::screens::charts {

inline constexpr std::array kMedals{Medal::Finish, Medal::Clean, Medal::Goal};

std::string medalSprite(Medal medal, bool held);
/// One that is not held shows faintly in its socket. It is about 32 across at a scale of 1.
void drawMedal(ui::Page& page, Medal medal, bool held, Vec2 centre, double scale);
Text medalName(const run::Act& act, Medal medal);
/// What wins it.
Text medalTask(const run::Act& act, Medal medal);

/// About `side` across.
Icon bossIcon(std::string_view kind, Vec2 centre, double side, Colour tint = palette::kWhite);
/// One that is not won is a shadow.
Icon unlockIcon(const game::UnlockSpec& unlock, Vec2 centre, double side, bool won);

/// Its icon, text, prize and progress, with text of this size.
ui::Node missionRow(const game::Mission& mission, double size);
/// A feather, and a figure beside it.
ui::Node feathers(Text figure, double size);
Text figureOf(game::Feathers count);
/// Its shadow, and how far off it is.
ui::Node nextUnlock(game::Feathers held);

}  // namespace qd::screens::charts
