#pragma once

#include "history/profile.hpp"
#include "run/cards/hand.hpp"
#include "ui/layout/node.hpp"
#include "ui/layout/scroll.hpp"

namespace qd::screens::play {

/// What a player who has paused this often needs to know about the run's record, if anything.
Text pauseWarning(const history::PlayedRun& run, int pauses);

/// The menu, with the cards that are held beside it.
ui::Node pauseView(ui::Node menu, const Text& warning, const run::Hand& hand, ui::Scroll& scroll);

}  // namespace qd::screens::play
