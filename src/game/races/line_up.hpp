#pragma once

#include <vector>

#include "game/races/entry.hpp"

namespace qd::game {

/// A race on this computer alone.
struct LineUp {
    race::Start start;
    std::vector<race::Rival> rivals;
    /// The row of `kCupSpecs` that its winner gets.
    std::optional<std::size_t> cup;
};

/// Throws `BadInput` if the words are unusable, or there is no ghost to race.
LineUp lineUpFor(Services& services, const RunRequest& request, const race::Racer& player);

}  // namespace qd::game
