#pragma once

#include <array>
#include <cstdint>

#include "core/units.hpp"

namespace qd::run {

/// What points were paid for.
enum class ScoreSource : std::uint8_t { Words, Moves, Fights, Rings, Rushes, Choices };

/// Indexed by `ScoreSource`.
using ScoreParts = std::array<Points, 6>;

}  // namespace qd::run
