#pragma once

#include "history/history.hpp"

namespace qd::game {

/// Merges what `copyToImport` gave into this history, and returns what to tell the player. Throws
/// `BadInput`, with nothing changed, if it cannot.
Text importHistory(history::History& history, SQLite::Database& source);

}  // namespace qd::game
