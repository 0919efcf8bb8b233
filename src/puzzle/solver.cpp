#include "puzzle/solver.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace qd::puzzle {
namespace {

/// Follows the beam depth first, and at each socket tries a left turn, a right turn and none.
/// Every mirror must be struck, so no placing off the beam needs to be tried.
class BeamSearch {
public:
    BeamSearch(const Level& level, std::size_t wanted)
        : level_{level},
          wanted_{wanted},
          marks_(level.squares.size()),
          unstruck_{std::ranges::count_if(level.squares, isFixedMirror)} {}

    SolverResult run() && {
        leave(level_.lamp, level_.heading);
        return std::move(result_);
    }

private:
    enum class Mark : std::uint8_t { Dark, Lit, Mirrored };

    void leave(Cell from, Heading heading) {
        const Cell cell = nextCell(from, heading);
        ++result_.steps;
        if (!level_.contains(cell) || result_.solutions.size() == wanted_) {
            return;
        }
        const Square square = level_.at(cell);
        if (square == Square::Socket) {
            enterSocket(cell, heading);
        } else if (isFixedMirror(square)) {
            strikeFixed(cell, reflect(heading, square));
        } else if (square == Square::Floor ||
                   (square == Square::Lamp && heading != level_.heading)) {
            leave(cell, heading);
        } else if (square == Square::Emerald && isTrayEmpty() && unstruck_ == 0) {
            result_.solutions.push_back(placed_);
        }
    }

    void enterSocket(Cell cell, Heading heading) {
        Mark& mark = marks_[level_.indexOf(cell)];
        const Mark before = mark;
        // A beam cannot retrace its path, so one that returns to a mirror meets its back.
        if (before == Mark::Mirrored) {
            return;
        }
        if (before == Mark::Dark && !isTrayEmpty()) {
            mark = Mark::Mirrored;
            for (const MirrorFacing facing : facingsAgainst(heading)) {
                placed_.push_back({cell, facing});
                leave(cell, *reflect(heading, facing));
                placed_.pop_back();
            }
        }
        mark = Mark::Lit;
        leave(cell, heading);
        mark = before;
    }

    void strikeFixed(Cell cell, Heading away) {
        Mark& mark = marks_[level_.indexOf(cell)];
        const Mark before = std::exchange(mark, Mark::Lit);
        const int firstStrikes = before == Mark::Dark ? 1 : 0;
        unstruck_ -= firstStrikes;
        leave(cell, away);
        unstruck_ += firstStrikes;
        mark = before;
    }

    bool isTrayEmpty() const { return placed_.size() == level_.mirrors; }

    const Level& level_;
    std::size_t wanted_;
    std::vector<Mark> marks_;
    std::ptrdiff_t unstruck_;
    Solution placed_;
    SolverResult result_;
};

}  // namespace

SolverResult solve(const Level& level, std::size_t wanted) {
    return BeamSearch{level, wanted}.run();
}

}  // namespace qd::puzzle
