#pragma once

#include "game/modes/spec.hpp"
#include "game/spelling/marking.hpp"

namespace qd::game {

/// Only Practise is a run: the list once, in order, with one spelling of each entry.
inline void prepareSpellingRun(const RunDraft& draft) {
    draft.vocabulary.order = typing::WordOrder::List;
    for (Text& entry : draft.vocabulary.entries) {
        entry = spellingsOf(entry).front();
    }
}

inline constexpr ModeSpec kSpellingMode{
    .mode = Mode::Spelling,
    .name = message("Spelling"),
    .label = message("Spelling"),
    .blurb = message("Hear each word and spell it. Missed words come back until you know them."),
    .icon = "icon-star",
    .group = TitleGroup::Learn,
    .entrance = Entrance::Spelling,
    // No lives, so that the end of the list is always reached.
    .rules = {.emeralds = true, .enemies = true},
    .end = RunEnd::FinishLine,
    .prepare = prepareSpellingRun,
    .subtitle = [](const RunReport& report, const Services&) {
        return toText(report.run.contest.words);
    }};

}  // namespace qd::game
