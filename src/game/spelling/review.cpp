#include "game/spelling/review.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "game/tokens.hpp"
#include "history/spelling/tables.hpp"
#include "typing/languages.hpp"

namespace qd::game {
namespace {

/// The days that a word waits in each box. A right answer from the last makes it known.
constexpr std::array kLeitnerGaps{1, 2, 4, 8, 16, 32, 64};

std::chrono::sys_days dueAfter(std::chrono::sys_days day, std::size_t box) {
    return day + std::chrono::days{kLeitnerGaps.at(box)};
}

bool wasMissedIn(const history::SpellingBook& book, const std::string& list, const Text& word) {
    return std::ranges::any_of(book.tests, [&](const history::SpellingTest& test) {
        return test.list == list && std::ranges::any_of(test.answers, [&](const auto& answer) {
                   return !answer.right && answer.question.word == word;
               });
    });
}

}  // namespace

std::vector<ReviewCard> reviewCards(const history::SpellingBook& book) {
    std::map<std::tuple<Text, Text, std::string>, ReviewCard> cards;
    for (const history::SpellingTest& test : book.tests) {
        int number = 0;
        for (const history::SpellingAnswer& answer : test.answers) {
            const history::Question& asked = answer.question;
            const history::AnswerPlace place{test.token, number++};
            const std::tuple key{caseless(asked.word, typing::casingOf(asked.language)),
                                 caseless(asked.clue),
                                 asked.language.substr(0, asked.language.find('-'))};
            if (!answer.right) {
                cards[key] = {.question = asked, .due = dueAfter(test.day, 0), .lastMiss = place};
            } else if (const auto card = cards.find(key);
                       // Getting it right before it is due says little about remembering it.
                       card != cards.end() && card->second.due <= test.day) {
                if (++card->second.box == kLeitnerGaps.size()) {
                    cards.erase(card);
                } else {
                    card->second.due = dueAfter(test.day, card->second.box);
                }
            }
        }
    }
    std::vector<ReviewCard> open;
    for (auto& [key, card] : cards) {
        if (!book.forgiven.contains(card.lastMiss)) {
            open.push_back(std::move(card));
        }
    }
    std::ranges::stable_sort(
        open, {}, [](const ReviewCard& card) { return std::pair{card.due, card.lastMiss.number}; });
    return open;
}

std::vector<ReviewCard> dueCards(const history::SpellingBook& book,
                                 std::chrono::year_month_day today) {
    std::vector<ReviewCard> cards = reviewCards(book);
    std::erase_if(
        cards, [day = std::chrono::sys_days{today}](const auto& card) { return card.due > day; });
    return cards;
}

std::size_t wordsDueToday(const Services& services) {
    return dueCards(spellingBookOf(services), services.today()).size();
}

const history::SpellingBook& spellingBookOf(const Services& services) {
    return services.trainer.history().profile().spelling;
}

history::SpellingTest beginSpellingTest(const Services& services) {
    return {.token = freshToken<history::SpellingToken>(),
            .day = services.today(),
            .startedAt = floor<std::chrono::milliseconds>(std::chrono::system_clock::now())};
}

void saveSpellingTest(Services& services, const history::SpellingTest& test) {
    services.trainer.history().change(
        [&](history::Profile& profile) { profile.spelling.keep(test); },
        [test](SQLite::Database& database, const std::string& profile) {
            writeSpellingTest(database, profile, test);
        });
}

void takeOutOfReview(Services& services, const ReviewCard& card) {
    services.trainer.history().change(
        [&](history::Profile& profile) { profile.spelling.forgiven.insert(card.lastMiss); },
        [miss = card.lastMiss](SQLite::Database& database, const std::string& profile) {
            writeSpellingRemoval(database, profile, miss);
        });
}

void withdrawWords(Services& services, const std::string& list, const std::set<Text>& words) {
    history::History& history = services.trainer.history();
    history.rework(
        [&](SQLite::Database& database) {
            for (const std::string& profile : history.profileNames()) {
                const history::SpellingBook book = history::readSpellingBook(database, profile);
                for (const ReviewCard& card : reviewCards(book)) {
                    const Text& word = card.question.word;
                    if (words.contains(word) && wasMissedIn(book, list, word)) {
                        writeSpellingRemoval(database, profile, card.lastMiss);
                    }
                }
            }
        },
        history.profileName());
}

}  // namespace qd::game
