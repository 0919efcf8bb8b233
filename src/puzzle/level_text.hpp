#pragma once

#include <string>
#include <string_view>

#include "puzzle/level.hpp"
#include "puzzle/solver.hpp"

// The level format of docs/making/puzzles.md. `text` is as `readTextFile` gives it, and a fault is
// thrown as `BadInput` with the message "line N: cause".
namespace qd::puzzle {

Level parseLevel(std::string_view text);

/// Also refuses a level that cannot be solved.
Puzzle parsePuzzle(std::string_view text);

/// The character that stands for a cell in a level file.
char symbolAt(const Level& level, Cell cell);

}  // namespace qd::puzzle
