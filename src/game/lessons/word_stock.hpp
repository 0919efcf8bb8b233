#pragma once

#include "game/services.hpp"
#include "typing/lessons/stock.hpp"
#include "typing/vocabulary.hpp"

namespace qd::game {

/// The language is that of the player's list if it is a built-in one that suits the keyboard, and
/// otherwise the layout's, or one that suits it. Their own lists are never read.
typing::WordStock wordStockFor(Services& services, const RunRequest& request);

/// Marks a run's words as being of the stock's language.
void takeLanguageOf(const typing::WordStock& stock, Services& services,
                    typing::Vocabulary& vocabulary);

}  // namespace qd::game
