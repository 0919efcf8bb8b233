#pragma once

#include <optional>

#include "game/run_report.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// An act's prizes arrive one at a time: its three medals, its feathers and then any unlocks. This
/// is how many have, with a fraction for the one that is landing.
double prizesShownAt(Seconds age);
int prizeCountOf(const game::Winnings& won);
/// Whether that one is worth a sound.
bool isWon(const game::Winnings& won, int prize);

/// The first page of an act's results.
ui::Nodes actPage(const game::RunReport& report, const game::ActWinnings& act, double shown,
                  bool offersGentler);

/// For any other run: what it did for the missions, and what that won. None if it did nothing.
std::optional<ui::Node> winningsNote(const game::RunReport& report);

}  // namespace qd::screens::results
