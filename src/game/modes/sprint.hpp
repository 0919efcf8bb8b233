#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

inline constexpr ModeSpec kSprintMode{
    .mode = Mode::Sprint,
    .name = message("Sprint"),
    .label = message("Sprint"),
    .blurb = message("A typing test against the clock, with no lives to lose."),
    .icon = "badge-boost",
    .group = TitleGroup::Test,
    .entrance = Entrance::TypingTest,
    .flag = "--sprint",
    .rules = {.enemies = true, .adapts = true, .anyWordLength = true},
    .end = RunEnd::Bell,
    .subtitle = [](const RunReport& report, const Services&) {
        return tr("{length} second sprint", {{"length", report.run.contest.length.count()}});
    }};

}  // namespace qd::game
