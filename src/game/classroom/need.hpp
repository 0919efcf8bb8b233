#pragma once

#include <cstdint>
#include <vector>

#include "game/classroom/overview.hpp"

namespace qd::game {

/// Of the class's table, from the left.
enum class PupilColumn : std::uint8_t {
    Name,
    Minutes,
    Speed,
    Accuracy,
    Lesson,
    WeakKeys,
    Spelling
};

/// Puts first those who most need help by that column, and last those who have no figure in it.
/// Equals go by name.
void sortByNeed(std::vector<Pupil>& pupils, PupilColumn column);

}  // namespace qd::game
