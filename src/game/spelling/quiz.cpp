#include "game/spelling/quiz.hpp"

#include <utility>

namespace qd::game {
namespace {

/// A word that will not stick today is left to the review, so that every test has an end.
constexpr int kMostMissesOfAWord = 3;

}  // namespace

Quiz::Quiz(std::vector<history::Question> questions, typing::AccentRule accents)
    : questions_{std::move(questions)},
      accents_{accents},
      standings_(questions_.size(), Standing::Waiting) {
    for (std::size_t index = 0; index < questions_.size(); ++index) {
        turns_.push_back({.place = index});
    }
}

Quiz::Outcome Quiz::answer(TextView typed) {
    const bool right = isRightAnswer(question(), typed, accents_);
    if (!right) {
        const bool wasCopying = difference_.has_value();
        difference_ = differenceOf(question(), typed);
        return wasCopying ? Outcome::Miscopied : Outcome::Wrong;
    }
    Turn turn = turns_.front();
    turns_.pop_front();
    if (!difference_) {
        standings_[turn.place] = Standing::Spelt;
        return Outcome::Right;
    }
    difference_.reset();
    standings_[turn.place] = Standing::Missed;
    if (++turn.misses < kMostMissesOfAWord) {
        turns_.push_back(turn);
    }
    return Outcome::Copied;
}

const history::Question* Quiz::nextQuestion() const {
    return turns_.size() > 1 ? &questions_[turns_[1].place] : nullptr;
}

}  // namespace qd::game
