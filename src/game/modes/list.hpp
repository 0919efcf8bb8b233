#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

inline void keepTheOrder(const RunDraft& draft) {
    draft.vocabulary.order =
        draft.request.text ? typing::WordOrder::Prose : typing::WordOrder::List;
}

inline constexpr ModeSpec kListMode{
    .mode = Mode::List,
    .name = message("List"),
    .label = message("Word lists"),
    .blurb = message("Choose a language, or play through a spelling list of your own."),
    .icon = "icon-quill",
    .group = TitleGroup::Learn,
    .entrance = Entrance::WordLists,
    .flag = "--text",
    // A steady pace, so that a long text can be finished.
    .rules = {.lives = true, .emeralds = true, .enemies = true},
    .end = RunEnd::FinishLine,
    .prepare = keepTheOrder,
    .subtitle = [](const RunReport& report, const Services&) {
        return toText(report.run.contest.words);
    }};

}  // namespace qd::game
