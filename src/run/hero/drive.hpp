#pragma once

#include <optional>

#include "run/course/course.hpp"
#include "run/hero/stride.hpp"
#include "run/pace.hpp"

namespace qd::run {

struct DriveOrders {
    Chars caret;
    bool hasDeadlines = false;
    /// The word whose deadline has passed: he runs on into its hazard.
    std::optional<WordNumber> missed;
    /// No deadline is drawing nearer.
    bool markerRests = false;
    /// He has finished the text, and runs for the line.
    bool finishing = false;
    /// Until he may cross the line.
    Seconds runIn{};
};

/// For one tick: after the caret, and on to each take-off point on time.
void chooseSpeed(world::World& world, Stride& stride, const Course& course, const Pace& pace,
                 const DriveOrders& orders);
/// Moves the hero at that speed, into the actions that are armed.
world::Contacts driveHero(world::World& world, Course& course, std::optional<WordNumber> missed,
                          Events& events);

}  // namespace qd::run
