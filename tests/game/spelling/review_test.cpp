#include "game/spelling/review.hpp"

#include <gmock/gmock.h>

namespace qd::game {
namespace {

class Leitner : public testing::Test {
protected:
    void answer(bool right) {
        book.keep({.token = history::SpellingToken{std::ssize(book.tests)},
                   .day = today,
                   .size = 1,
                   .answers = {{.question = {.word = U"friend"}, .right = right}}});
    }

    int gap() const { return static_cast<int>((reviewCards(book).at(0).due - today).count()); }

    history::SpellingBook book;
    std::chrono::sys_days today = std::chrono::December / 31 / 2025;
};

TEST_F(Leitner, EachRightAnswerDoublesTheGapUntilTheWordIsKnown) {
    answer(false);
    std::vector<int> gaps;
    while (!reviewCards(book).empty()) {
        today += std::chrono::days{gaps.emplace_back(gap())};
        EXPECT_TRUE(dueCards(book, today - std::chrono::days{1}).empty());
        EXPECT_EQ(dueCards(book, today).size(), 1);
        answer(true);
    }
    EXPECT_THAT(gaps, testing::ElementsAre(1, 2, 4, 8, 16, 32, 64));
}

TEST_F(Leitner, AnEarlyAnswerChangesNothingAndAMissStartsAgain) {
    answer(false);
    answer(true);
    EXPECT_EQ(gap(), 1);
    today += std::chrono::days{5};
    answer(true);
    EXPECT_EQ(gap(), 2);
    answer(false);
    EXPECT_EQ(gap(), 1);
    EXPECT_EQ(book.misses().at(U"friend"), 2);
}

TEST_F(Leitner, AWordThatWasTakenOutComesBackOnlyIfItIsMissedAgain) {
    answer(false);
    book.forgiven.insert(reviewCards(book).at(0).lastMiss);
    EXPECT_TRUE(reviewCards(book).empty());
    answer(false);
    EXPECT_EQ(gap(), 1);
}

}  // namespace
}  // namespace qd::game
