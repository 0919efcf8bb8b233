#include "puzzle/level.hpp"

#include <algorithm>

namespace qd::puzzle {

std::size_t Level::fixedMirrors() const {
    return static_cast<std::size_t>(std::ranges::count_if(squares, isFixedMirror));
}

std::vector<Cell> Level::cells() const {
    std::vector<Cell> all;
    all.reserve(squares.size());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            all.push_back({row, column});
        }
    }
    return all;
}

std::vector<Cell> Level::cellsOf(Square square) const {
    std::vector<Cell> found = cells();
    std::erase_if(found, [&](Cell cell) { return at(cell) != square; });
    return found;
}

}  // namespace qd::puzzle
