#include "content/puzzles.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <stdexcept>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/text/text_file.hpp"
#include "puzzle/level_text.hpp"
#include "puzzle/order_reader.hpp"
#include "puzzle/stage.hpp"

namespace qd::content {
namespace {

/// The grid, with the solution's mirrors numbered in the order that the beam strikes them.
std::string solvedGrid(const puzzle::Puzzle& puzzle) {
    const auto& [level, solution] = puzzle;
    std::string grid;
    for (const puzzle::Cell cell : level.cells()) {
        const auto mirror = std::ranges::find(solution, std::optional{cell}, &puzzle::Mirror::cell);
        grid += mirror == solution.end() ? symbolAt(level, cell)
                                         : static_cast<char>('1' + (mirror - solution.begin()));
        grid += cell.column + 1 < level.columns ? ' ' : '\n';
    }
    return grid;
}

std::string solvingWords(const puzzle::Puzzle& puzzle) {
    const puzzle::OrderReader reader{puzzle.level, Script::Latin};
    puzzle::PrismStage stage{puzzle};
    Events unheard;
    std::string words;
    while (stage.phase() == puzzle::StagePhase::Arranging) {
        const puzzle::Order order = stage.advice();
        words += ' ' + toUtf8(reader.wordFor(order));
        stage.apply(order, unheard);
    }
    return words;
}

}  // namespace

puzzle::Puzzle loadPuzzle(const std::filesystem::path& file) {
    const std::string text = readTextFile(file);
    try {
        puzzle::Puzzle puzzle = puzzle::parsePuzzle(text);
        if (puzzle.level.name.empty() && isUtf8(file.stem().string())) {
            puzzle.level.name = toText(file.stem().string());
        }
        return puzzle;
    } catch (const BadInput& fault) {
        throw BadInput{fmt::format("{}: {}", file.string(), fault.what())};
    }
}

std::string describeSolution(const puzzle::Puzzle& puzzle) {
    std::string text =
        fmt::format("{} can be solved.\n\n{}\n", toUtf8(puzzle.level.name), solvedGrid(puzzle));
    int number = 0;
    for (const puzzle::Mirror& mirror : puzzle.solution) {
        text += fmt::format("{}: row {}, column {}, facing {}\n", ++number, mirror.cell->row + 1,
                            mirror.cell->column + 1, nameOf(mirror.facing));
    }
    return fmt::format("{}\nType:{}\n", text, solvingWords(puzzle));
}

std::vector<PuzzleFile> loadPuzzles(const std::filesystem::path& folder) {
    std::vector<PuzzleFile> puzzles;
    for (const auto& file : filesIn(folder, ".txt")) {
        try {
            puzzles.push_back({file.stem().string(), loadPuzzle(file)});
        } catch (const BadInput& fault) {
            spdlog::warn("{}", fault.what());
        }
    }
    if (puzzles.empty()) {
        throw std::runtime_error{fmt::format("{}: there are no Prism levels", folder.string())};
    }
    std::ranges::sort(puzzles, {}, &PuzzleFile::id);
    return puzzles;
}

}  // namespace qd::content
