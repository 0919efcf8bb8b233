#pragma once

#include <optional>

#include "core/text/unicode.hpp"
#include "race/room/network.hpp"

namespace qd::game {

inline constexpr int kUsualRivals = 3;
inline constexpr std::size_t kLongestRoomCode = 12;

/// Whom to race. With no room and no ghosts, it is the rivals.
struct RaceChoice {
    int rivals = kUsualRivals;
    /// A row of `kCupSpecs`. Without it, the first that has not been won.
    std::optional<std::size_t> cup;
    bool ghosts = false;
    bool handicap = true;

    std::optional<race::Address> host;
    /// The race starts once so many are in.
    std::optional<int> players;
    bool watches = false;
    std::optional<race::Address> join;
    Text code;
};

}  // namespace qd::game
