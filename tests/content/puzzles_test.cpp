#include "content/puzzles.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "core/errors.hpp"
#include "support/temporary_folder.hpp"

namespace qd::content {
namespace {

/// Where the lamp, the emerald and the walls lie, in whichever of the eight ways to turn and flip
/// the board sorts first.
std::vector<std::pair<puzzle::Cell, puzzle::Square>> silhouetteOf(const puzzle::Level& level) {
    std::set<std::vector<std::pair<puzzle::Cell, puzzle::Square>>> views;
    for (unsigned way = 0; way < 8; ++way) {
        std::vector<std::pair<puzzle::Cell, puzzle::Square>> view;
        for (const puzzle::Cell cell : level.cells()) {
            const int row = (way & 1U) != 0 ? level.rows - 1 - cell.row : cell.row;
            const int column = (way & 2U) != 0 ? level.columns - 1 - cell.column : cell.column;
            const puzzle::Square square = level.at(cell);
            if (square == puzzle::Square::Lamp || square == puzzle::Square::Emerald ||
                square == puzzle::Square::Wall) {
                view.emplace_back(
                    (way & 4U) != 0 ? puzzle::Cell{column, row} : puzzle::Cell{row, column},
                    square);
            }
        }
        std::ranges::sort(view);
        views.insert(view);
    }
    return *views.begin();
}

TEST(ShippedPuzzles, RiseFromOneMirrorToSevenWithOneSolutionEach) {
    const auto shelf = loadPuzzles(QUILLDASH_CHECKOUT "/assets/puzzles");
    std::vector<std::size_t> mirrors;
    for (const auto& [id, puzzle] : shelf) {
        mirrors.push_back(puzzle.level.mirrors);
        EXPECT_EQ(solve(puzzle.level, 2).solutions.size(), 1) << id;
    }
    ASSERT_EQ(shelf.size(), 16);
    EXPECT_TRUE(std::ranges::is_sorted(mirrors));
    EXPECT_EQ(mirrors.front(), 1);
    EXPECT_EQ(mirrors.back(), 7);
}

TEST(ShippedPuzzles, NoneIsAnotherTurnedOrFlipped) {
    std::set<std::vector<std::pair<puzzle::Cell, puzzle::Square>>> seen;
    for (const auto& [id, puzzle] : loadPuzzles(QUILLDASH_CHECKOUT "/assets/puzzles")) {
        EXPECT_TRUE(seen.insert(silhouetteOf(puzzle.level)).second) << id;
    }
    const TemporaryFolder folder;
    const puzzle::Puzzle firstTurned =
        loadPuzzle(folder.write("a.txt", "mirrors: 1\n.v..\n.o..\n....\n.o.E\n...."));
    EXPECT_TRUE(seen.contains(silhouetteOf(firstTurned.level)));
}

TEST(PuzzleFiles, ALevelSavedInNotepadPrintsItsSolution) {
    const TemporaryFolder folder;
    const auto file = folder.write("bend.txt", "\xEF\xBB\xBFmirrors: 1 \r\n\r\n> o  \r\n. E\r\n");

    EXPECT_EQ(describeSolution(loadPuzzle(file)),
              "bend can be solved.\n\n> 1\n. E\n\n1: row 1, column 2, facing down and left\n\n"
              "Type: gold cat gold gold fire\n");
}

TEST(PuzzleFiles, AFaultNamesTheFileAndTheLine) {
    const TemporaryFolder folder;
    const auto file = folder.write("bad.txt", "mirrors: 1\r\n>o\r\n.X\r\n");

    EXPECT_THAT([&] { loadPuzzle(file); },
                testing::ThrowsMessage<BadInput>(testing::HasSubstr("bad.txt: line 3: \"X\"")));
}

}  // namespace
}  // namespace qd::content
