#pragma once

#include "game/lessons/course.hpp"

namespace qd::game {

inline Text lessonSubtitle(const RunReport& report, const Services& /*services*/) {
    return report.lesson ? tr("Lesson {number}", {{"number", report.lesson->index + 1}}) : Text{};
}

inline constexpr ModeSpec kLessonsMode{
    .mode = Mode::Lessons,
    .name = message("Lessons"),
    .label = message("Lessons"),
    .blurb = message("New to typing? Learn where your fingers go, two keys at a time."),
    .icon = "icon-check",
    .group = TitleGroup::Learn,
    .entrance = Entrance::Lessons,
    .end = RunEnd::FinishLine,
    .teaches = true,
    .prepare = prepareLesson,
    .subtitle = lessonSubtitle};

}  // namespace qd::game
