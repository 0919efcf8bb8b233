#pragma once

#include <algorithm>
#include <array>

#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd::render {

/// What is seen as a move begins.
struct MoveLook {
    ActionKind move{};
    int dustPuffs{};
    Px dustSize;
    /// He stretches as he leaves the ground.
    bool stretches = false;
    /// The radii of shock waves: one left at his feet, and one that travels with him.
    Px groundWave;
    Px bodyWave;
};

inline constexpr std::array kMoveLooks{
    MoveLook{.move = ActionKind::Jump, .dustPuffs = 3, .dustSize = 28_px, .stretches = true},
    MoveLook{.move = ActionKind::Spring,
             .dustPuffs = 4,
             .dustSize = 32_px,
             .stretches = true,
             .groundWave = 80_px},
    MoveLook{.move = ActionKind::Smash, .bodyWave = 64_px},
    MoveLook{.move = ActionKind::Spin, .bodyWave = 64_px},
};

/// A move with no row shows only its pose.
constexpr MoveLook lookOf(ActionKind move) {
    const auto* row = std::ranges::find(kMoveLooks, move, &MoveLook::move);
    return row == kMoveLooks.end() ? MoveLook{} : *row;
}

}  // namespace qd::render
