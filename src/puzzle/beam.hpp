#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "puzzle/level.hpp"

namespace qd::puzzle {

/// A triangular mirror that the player moves.
struct Mirror {
    /// Nothing while it is in the tray.
    std::optional<Cell> cell;
    MirrorFacing facing{};

    bool operator==(const Mirror&) const = default;
};

enum class BeamEnd : std::uint8_t {
    Emerald,
    Wall,
    MirrorBack,
    Edge,
    /// Mirrors are reversible, so the only way into a circuit is through the back of the lamp.
    Circuit,
    /// It reached the emerald without striking every mirror.
    MirrorUnused,
};

struct Beam {
    /// Every cell from the lamp to where it ends, which for `Edge` is just off the board.
    std::vector<Cell> path;
    /// The places in `path` where it turns.
    std::vector<std::size_t> bounces;
    BeamEnd end{};

    bool strikes(Cell cell) const;
};

Beam traceBeam(const Level& level, std::span<const Mirror> mirrors);

}  // namespace qd::puzzle
