#pragma once

#include <cstddef>
#include <vector>

#include "puzzle/beam.hpp"
#include "puzzle/level.hpp"

namespace qd::puzzle {

/// The tray's mirrors, placed, in the order that the beam strikes them.
using Solution = std::vector<Mirror>;

struct SolverResult {
    std::vector<Solution> solutions;
    /// How many times the beam was moved on by a cell: the measure of the work done.
    std::size_t steps{};
};

/// Finds up to `wanted` solutions. The search is complete, so fewer means that there are no more.
SolverResult solve(const Level& level, std::size_t wanted = 1);

/// A level that is known to be solvable.
struct Puzzle {
    Level level;
    Solution solution;
};

}  // namespace qd::puzzle
