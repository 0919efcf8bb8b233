#pragma once

#include <chrono>
#include <set>
#include <string>
#include <vector>

#include "game/services.hpp"
#include "history/spelling/book.hpp"

// Spaced review by Leitner's boxes. It is worked out from the stored answers, so it holds after two
// histories have been merged.
namespace qd::game {

/// A word that was missed, and is not yet known.
struct ReviewCard {
    history::Question question;
    /// From 0: its right answers on or after a due day, since its last miss.
    std::size_t box{};
    std::chrono::sys_days due;
    history::AnswerPlace lastMiss;
};

/// The soonest due first.
std::vector<ReviewCard> reviewCards(const history::SpellingBook& book);
std::vector<ReviewCard> dueCards(const history::SpellingBook& book,
                                 std::chrono::year_month_day today);
std::size_t wordsDueToday(const Services& services);

const history::SpellingBook& spellingBookOf(const Services& services);
/// A test with no answers yet, which begins now.
history::SpellingTest beginSpellingTest(const Services& services);
/// Call it after each answer, so that nothing can lose one.
void saveSpellingTest(Services& services, const history::SpellingTest& test);
/// Until it is missed again.
void takeOutOfReview(Services& services, const ReviewCard& card);
/// The same in every profile that has missed one of these words in a test of that list. Throws
/// `BadInput` if the history cannot take it.
void withdrawWords(Services& services, const std::string& list, const std::set<Text>& words);

}  // namespace qd::game
