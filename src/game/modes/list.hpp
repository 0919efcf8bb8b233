#pragma once

#include "game/modes/spec.hpp"

namespace qd::game {

/// Keeps the order of a list or a text, and starts a text where the request says.
inline void prepareList(const RunDraft& draft) {
    std::vector<Text>& entries = draft.vocabulary.entries;
    draft.vocabulary.order =
        draft.request.text ? typing::WordOrder::Prose : typing::WordOrder::List;
    const std::size_t from = draft.request.textFrom.value_or(0);
    if (!draft.request.text || from == 0 || from >= entries.size()) {
        return;
    }
    entries.erase(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(from));
    // A part is no match for the whole text, or for its ghost.
    history::Contest& contest = draft.report.run.contest;
    contest.words = "…" + contest.words;
    draft.report.recordBefore = draft.services.trainer.history().profile().recordIn(contest);
    draft.setup.bestScore = draft.report.scoreToBeat();
    draft.setup.ghost = {};
}

}  // namespace qd::game
