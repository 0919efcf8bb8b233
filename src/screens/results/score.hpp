#pragma once

#include "game/run_report.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// Where the score came from, as a bar that grows towards the best as `arrival` goes from 0 to 1.
ui::Node scoreCard(const game::RunReport& report, double arrival);
/// The cards that were held and the word that ended the run, unless there is neither.
std::optional<ui::Node> handAndLastWord(const run::RunResult& result);

}  // namespace qd::screens::results
