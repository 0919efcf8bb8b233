#pragma once

#include "game/lists/place.hpp"
#include "game/modes/spec.hpp"

namespace qd::game {

inline constexpr ModeSpec kListMode{
    .mode = Mode::List,
    .name = message("List"),
    .label = message("Word lists"),
    .blurb = message("Choose a language, make a list of your own, or paste a text."),
    .icon = "icon-quill",
    .group = TitleGroup::Learn,
    .entrance = Entrance::WordLists,
    .flag = "--text",
    // A steady pace, so that a long text can be finished.
    .rules = {.lives = true, .emeralds = true, .enemies = true},
    .end = RunEnd::FinishLine,
    .prepare = prepareList,
    .subtitle = [](const RunReport& report, const Services&) {
        return toText(report.run.contest.words);
    }};

}  // namespace qd::game
