#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/text/unicode.hpp"
#include "puzzle/grid.hpp"

namespace qd::puzzle {

// The solver's work is bounded for any level within these limits; a test computes the bound.
inline constexpr int kMostColumns = 9;
inline constexpr int kMostRows = 7;
/// The tray's and the fixed ones together.
inline constexpr std::size_t kMostMirrors = 7;

enum class Square : std::uint8_t {
    Floor,
    /// Floor that can hold a mirror.
    Socket,
    Wall,
    Emerald,
    /// Where the beam starts. It is clear, so a beam that comes back goes through it.
    Lamp,
    /// Fixed mirrors, bright on both sides: `/` and `\`.
    Slash,
    Backslash,
};

constexpr bool isFixedMirror(Square square) {
    return square == Square::Slash || square == Square::Backslash;
}

/// Where a beam goes from a fixed mirror, which is two triangular ones back to back.
constexpr Heading reflect(Heading heading, Square fixedMirror) {
    const MirrorFacing side =
        fixedMirror == Square::Slash ? MirrorFacing::UpLeft : MirrorFacing::UpRight;
    const auto away = reflect(heading, side);
    return away ? *away : *reflect(heading, turned(side, 2));
}

/// A Prism puzzle as its file describes it.
struct Level {
    Text name;
    Text hint;
    /// Whether the stage talks the player through each step.
    bool guided = false;
    /// How many start in the tray.
    std::size_t mirrors{};

    int rows{};
    int columns{};
    /// Row by row.
    std::vector<Square> squares;
    Cell lamp;
    Heading heading{};

    bool operator==(const Level&) const = default;

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    std::size_t indexOf(Cell cell) const {
        const int index = cell.row * columns + cell.column;
        return static_cast<std::size_t>(index);
    }
    Square at(Cell cell) const { return squares[indexOf(cell)]; }

    std::size_t fixedMirrors() const;
    /// Both in reading order.
    std::vector<Cell> cells() const;
    std::vector<Cell> cellsOf(Square square) const;
};

}  // namespace qd::puzzle
