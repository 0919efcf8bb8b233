#pragma once

#include "game/run_report.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// The narrow card at the right of a row.
inline constexpr ui::Box kSideCard{.width = ui::scaled(230.0), .grow = 252.0};

/// Three cards, whose numbers count up as `arrival` goes from 0 to 1.
ui::Node figureCards(const game::RunReport& report, double arrival);
ui::Node missedWords(const run::RunResult& result);

}  // namespace qd::screens::results
