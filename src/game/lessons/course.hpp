#pragma once

#include "game/modes/spec.hpp"
#include "history/lessons/standing.hpp"

namespace qd::game {

/// Of the present profile, on the layout that is set.
history::Standing standingOf(const Services& services);

/// A seed that differs from one turn to the next, even if `seed` does not.
Seed seedFor(const LessonPlan& plan, Seed seed);

/// Gives the run its text, zone and rules.
void prepareLesson(const RunDraft& draft);

/// Judges and stores a lesson that has reached its finish line. `run` has been saved.
typing::LessonVerdict recordLesson(history::History& history, const typing::KeyboardLayout& layout,
                                   const LessonPlan& plan, const history::PlayedRun& run);

}  // namespace qd::game
