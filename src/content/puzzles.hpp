#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "puzzle/solver.hpp"

namespace qd::content {

/// Reads and solves a level, which is named after its file unless it has a name. Throws
/// `BadInput` with the file, the line and the cause if it is malformed, too large or unsolvable.
puzzle::Puzzle loadPuzzle(const std::filesystem::path& file);

/// What `--check-puzzle` prints: the solved grid, each mirror's place and the words to type.
std::string describeSolution(const puzzle::Puzzle& puzzle);

struct PuzzleFile {
    /// The file's name without its ending. The history remembers solved levels by it.
    std::string id;
    puzzle::Puzzle puzzle;
};

/// The levels in a folder, in the order of their files' names. A broken one is logged and left
/// out; having none at all throws.
std::vector<PuzzleFile> loadPuzzles(const std::filesystem::path& folder);

}  // namespace qd::content
