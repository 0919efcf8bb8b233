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

}  // namespace qd::game
