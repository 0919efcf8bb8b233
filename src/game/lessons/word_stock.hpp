#pragma once

#include "game/services.hpp"
#include "typing/lessons/stock.hpp"

namespace qd::game {

/// The player's language is that of their list if it is a built-in one in the keyboard's script,
/// and otherwise the layout's. Their own lists are never read.
typing::WordStock wordStockFor(Services& services, const RunRequest& request);

}  // namespace qd::game
