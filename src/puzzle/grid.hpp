#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

#include "core/kinds.hpp"

// Places and directions on a Prism board, and the one rule of reflection.
namespace qd::puzzle {

/// Counted from the top left, from zero.
struct Cell {
    int row{};
    int column{};

    constexpr auto operator<=>(const Cell&) const = default;
};

/// The way that a beam travels. Clockwise.
enum class Heading : std::uint8_t { Up, Right, Down, Left };

/// The way that a triangular mirror's bright side looks. Clockwise, so each lies between the
/// heading of the same value and the next.
enum class MirrorFacing : std::uint8_t { UpRight, DownRight, DownLeft, UpLeft };
constexpr auto namesOf(MirrorFacing /*tag*/) {
    return std::array{"up and right"sv, "down and right"sv, "down and left"sv, "up and left"sv};
}

template <typename Direction>
constexpr Direction turned(Direction from, int quarters = 1) {
    return static_cast<Direction>((static_cast<int>(from) + quarters) % 4);
}

constexpr Cell nextCell(Cell cell, Heading heading) {
    switch (heading) {
        case Heading::Up:
            return {cell.row - 1, cell.column};
        case Heading::Right:
            return {cell.row, cell.column + 1};
        case Heading::Down:
            return {cell.row + 1, cell.column};
        case Heading::Left:
            return {cell.row, cell.column - 1};
    }
    return cell;
}

/// The two facings that show a beam their bright side.
constexpr std::array<MirrorFacing, 2> facingsAgainst(Heading heading) {
    const auto beside = static_cast<MirrorFacing>(heading);
    return {turned(beside, 1), turned(beside, 2)};
}

/// Where a beam goes from a mirror, or nothing if it meets the mirror's back.
constexpr std::optional<Heading> reflect(Heading heading, MirrorFacing facing) {
    const auto [clockwise, anticlockwise] = facingsAgainst(heading);
    if (facing != clockwise && facing != anticlockwise) {
        return std::nullopt;
    }
    return turned(heading, facing == clockwise ? 1 : 3);
}

}  // namespace qd::puzzle
