#pragma once

#include <vector>

#include "core/events.hpp"
#include "history/spelling/book.hpp"

// What is shown and said for a question, without giving its word away.
namespace qd::game {

/// Stands for the word, however long that is.
inline constexpr char32_t kBlankMark = U'\uFFFC';

/// Whether someone could copy the answer from this.
bool givesAway(const history::Question& question, TextView text);

/// The clue, or else the sentence, with `kBlankMark` for the word. Empty if there is neither, or if
/// the sentence has the word only in another form.
Text promptOf(const history::Question& question);

/// The word alone, from its recording if there is one.
Phrase wordPhrase(const history::Question& question, Tempo tempo = Tempo::Usual);
/// The word, its sentence and the word again; or the clue, if that keeps the answer secret.
std::vector<Phrase> phrasesOf(const history::Question& question, Tempo tempo = Tempo::Usual);

}  // namespace qd::game
