#include "puzzle/solver.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/random.hpp"
#include "puzzle/level_text.hpp"
#include "puzzle/orders.hpp"

namespace qd::puzzle {
namespace {

/// The figure in docs/making/puzzles.md.
constexpr std::size_t kMostSolverSteps = 27'000'000;

Level openBoard(int rows, int columns, Cell lamp, Heading heading, std::size_t mirrors) {
    Level level{
        .mirrors = mirrors, .rows = rows, .columns = columns, .lamp = lamp, .heading = heading};
    level.squares.assign(level.cells().size(), Square::Socket);
    level.squares[level.indexOf(lamp)] = Square::Lamp;
    return level;
}

/// The steps of a search on the largest board if, each time that the beam enters a cell, the cell
/// is whichever makes most work: a fresh socket or a fixed mirror. No real level can make more.
class WorstCase {
public:
    std::size_t steps(Cell from, Heading heading, std::size_t mirrors, std::size_t fixedFaces) {
        const Cell cell = nextCell(from, heading);
        if (!board_.contains(cell)) {
            return 1;
        }
        std::size_t& known = known_[{cell, heading, mirrors, fixedFaces}];
        if (known == 0) {
            std::size_t socket = steps(cell, heading, mirrors, fixedFaces);
            std::size_t fixed = 0;
            for (const Heading away : {turned(heading, 1), turned(heading, 3)}) {
                socket += mirrors > 0 ? steps(cell, away, mirrors - 1, fixedFaces) : 0;
                fixed = std::max(fixed,
                                 fixedFaces > 0 ? steps(cell, away, mirrors, fixedFaces - 1) : 0);
            }
            known = 1 + std::max(socket, fixed);
        }
        return known;
    }

private:
    Level board_{.rows = kMostRows, .columns = kMostColumns};
    std::map<std::tuple<Cell, Heading, std::size_t, std::size_t>, std::size_t> known_;
};

std::size_t countByTryingEverything(const Level& level, Solution& placed, std::size_t first) {
    if (placed.size() == level.mirrors) {
        return traceBeam(level, placed).end == BeamEnd::Emerald ? 1 : 0;
    }
    const auto sockets = level.cellsOf(Square::Socket);
    std::size_t count = 0;
    for (std::size_t index = first; index < sockets.size(); ++index) {
        for (int quarters = 0; quarters < 4; ++quarters) {
            placed.push_back({sockets[index], turned(MirrorFacing{}, quarters)});
            count += countByTryingEverything(level, placed, index + 1);
            placed.pop_back();
        }
    }
    return count;
}

TEST(Solver, NoLevelWithinTheLimitsTakesMoreThanTheStatedSteps) {
    WorstCase worst;
    for (const Cell lamp : Level{.rows = kMostRows, .columns = kMostColumns}.cells()) {
        for (int quarters = 0; quarters < 4; ++quarters) {
            for (std::size_t fixed = 0; fixed < kMostMirrors; ++fixed) {
                // An unsolvable level is tried with every size of tray.
                std::size_t steps = 0;
                for (std::size_t mirrors = 1; mirrors + fixed <= kMostMirrors; ++mirrors) {
                    steps += worst.steps(lamp, turned(Heading{}, quarters), mirrors, 2 * fixed);
                }
                ASSERT_LE(steps, kMostSolverSteps);
            }
        }
    }
}

TEST(Solver, AWhollyOpenBoardKeepsWithinTheWorstCase) {
    const Level level = openBoard(kMostRows, kMostColumns, {3, 0}, Heading::Right, kMostMirrors);

    const SolverResult result = solve(level);

    EXPECT_TRUE(result.solutions.empty());
    EXPECT_GT(result.steps, 1'000'000);
    EXPECT_LE(result.steps, WorstCase{}.steps(level.lamp, level.heading, kMostMirrors, 0));
}

TEST(Solver, FindsExactlyWhatTryingEveryArrangementFinds) {
    Random random{Seed{7}};
    std::size_t found = 0;
    for (int round = 0; round < 120; ++round) {
        Level level = openBoard(3, 4, {1, 1}, turned(Heading{}, round), 1 + random.below(3));
        for (const Square square :
             {Square::Wall, Square::Slash, Square::Backslash, Square::Emerald}) {
            if (square == Square::Emerald || random.chance(0.4)) {
                level.squares[level.indexOf(random.pick(level.cellsOf(Square::Socket)))] = square;
            }
        }
        Solution placed;
        const std::size_t expected = countByTryingEverything(level, placed, 0);
        ASSERT_EQ(solve(level, 1000).solutions.size(), expected) << "round " << round;
        found += expected;
    }
    EXPECT_GT(found, 10);
}

TEST(Beam, StrikingOneMirrorTwiceDoesNotCountAsTwo) {
    const Level level = parseLevel("mirrors: 4\n.E.o\n>\\o.\n.oo.");
    const Solution mirrors{{Cell{2, 1}, MirrorFacing::UpRight},
                           {Cell{2, 2}, MirrorFacing::UpLeft},
                           {Cell{1, 2}, MirrorFacing::DownLeft},
                           {Cell{0, 3}, MirrorFacing::DownLeft}};

    const Beam beam = traceBeam(level, mirrors);

    EXPECT_EQ(beam.bounces.size(), mirrors.size() + level.fixedMirrors());
    EXPECT_EQ(beam.end, BeamEnd::MirrorUnused);
}

TEST(OrderWords, NoneStartsAnotherEvenOnTheFullestBoard) {
    Level level = openBoard(kMostRows, kMostColumns, {3, 0}, Heading::Right, kMostMirrors);
    level.squares.back() = Square::Emerald;
    for (const Script script : {Script::Latin, Script::Cyrillic, Script::Greek}) {
        const auto words = orderWords(level, script);
        for (const OrderWord& word : words) {
            const auto startsWithIt = [&](const OrderWord& other) {
                return other.text.starts_with(word.text);
            };
            EXPECT_EQ(std::ranges::count_if(words, startsWithIt), 1) << toUtf8(word.text);
            EXPECT_TRUE(std::ranges::all_of(
                word.text, [&](char32_t letter) { return scriptOf(letter) == script; }));
        }
    }
}

}  // namespace
}  // namespace qd::puzzle
