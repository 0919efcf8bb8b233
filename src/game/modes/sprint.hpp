#pragma once

#include "game/modes/spec.hpp"
#include "game/typing_test/names.hpp"

namespace qd::game {

inline constexpr ModeSpec kSprintMode{
    .mode = Mode::Sprint,
    .name = message("Sprint"),
    .label = message("Typing test"),
    .blurb = message("Find your speed by time, by words or by passage."),
    .icon = "badge-boost",
    .entrance = Entrance::TypingTest,
    .flag = "--sprint",
    .rules = {.enemies = true, .adapts = true, .anyWordLength = true},
    .end = RunEnd::Bell,
    .subtitle = [](const RunReport& report, const Services&) {
        const history::Contest& contest = report.run.contest;
        return contest.length > 0s
                   ? tr("{length} second sprint", {{"length", contest.length.count()}})
                   : sizeText(testNameFrom(contest.words).kind, contest.length);
    }};

}  // namespace qd::game
