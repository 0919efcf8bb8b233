#pragma once

#include "game/recorder.hpp"
#include "scene/widgets.hpp"

namespace qd::screens {

/// Three cards across `row`. Their numbers count up as `arrival` goes from 0 to 1.
void describeFigures(Widgets& widgets, Rect row, const game::RunReport& report, double arrival);
/// The speed through the run, with the pace and the slips.
void describeRunChart(Widgets& widgets, Rect card, const run::RunResult& result);
void describeMissedWords(Widgets& widgets, Rect card, const run::RunResult& result);
/// The keys just unlocked, or how near the next ones are.
void describeLessonProgress(Widgets& widgets, Rect card, const typing::Lesson& before,
                            const typing::Lesson& now, Wpm target);

}  // namespace qd::screens
