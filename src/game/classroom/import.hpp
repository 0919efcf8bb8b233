#pragma once

#include <filesystem>

#include "history/history.hpp"

namespace qd::game {

/// Merges another computer's history into this one, and returns what to tell the player. Throws
/// `BadInput`, with nothing changed, if either is unusable.
Text importHistory(history::History& history, const std::filesystem::path& file);

}  // namespace qd::game
