#pragma once

#include <optional>

#include "run/run_state.hpp"

namespace qd::run {

struct DriveOrders {
    /// The word whose deadline has passed: he runs on into its hazard.
    std::optional<WordNumber> missed;
    /// No deadline is drawing nearer.
    bool markerRests = false;
    /// He has finished the text, and runs for the line.
    bool finishing = false;
};

/// Moves the hero for one tick: after the caret, on to each take-off point on time, and into the
/// actions that are armed.
world::Contacts driveHero(RunState& run, const DriveOrders& orders);

}  // namespace qd::run
