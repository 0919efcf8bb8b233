#pragma once

#include <string>
#include <vector>

#include "game/services.hpp"
#include "history/spelling/book.hpp"

namespace qd::game {

/// The questions of one sitting, in order.
struct Paper {
    history::SpellingKind kind = history::SpellingKind::Test;
    /// The list's name and title. A review has neither.
    std::string list;
    Text title;
    std::vector<history::Question> questions;
};

/// One question for each entry of the request's list. Throws `BadInput` if the list cannot be read
/// or has no such clue.
Paper readPaper(Services& services, const RunRequest& request);
/// The same, but a list too long for one sitting gives a few of its words, by the seed.
Paper setPaper(Services& services, const RunRequest& request);
/// It has no questions if nothing is due.
Paper reviewPaper(const Services& services);

/// The request's list, turned round if its clue names the column of the words. Throws as
/// `readPaper` does.
std::shared_ptr<const words::WordList> listWithClue(Services& services, const RunRequest& request);
/// The number of the column that the entries came from.
std::size_t ownColumnOf(const words::WordList& list);
/// Whether a column holds example sentences, and not meanings.
bool holdsSentences(const words::WordList& list, const words::Column& column);

}  // namespace qd::game
