#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "game/spelling/marking.hpp"

namespace qd::game {

/// How far one word has come.
enum class Standing : std::uint8_t { Waiting, Missed, Spelt };

/// The order of a sitting: each word once, a copy after each miss, and then the missed ones again.
class Quiz {
public:
    enum class Outcome : std::uint8_t { Right, Wrong, Copied, Miscopied };

    Quiz(std::vector<history::Question> questions, typing::AccentRule accents);

    /// Not once it is over.
    Outcome answer(TextView typed);

    bool isOver() const { return turns_.empty(); }
    /// These three are of the word in hand, so not once it is over.
    std::size_t place() const { return turns_.front().place; }
    const history::Question& question() const { return questions_[place()]; }
    bool isFirstTry() const { return turns_.front().misses == 0 && !difference_; }
    /// Null if none is waiting.
    const history::Question* nextQuestion() const;
    /// Set while a missed word is to be copied.
    const std::optional<Difference>& difference() const { return difference_; }

    const std::vector<history::Question>& questions() const { return questions_; }
    /// One for each question.
    const std::vector<Standing>& standings() const { return standings_; }

private:
    struct Turn {
        std::size_t place{};
        int misses{};
    };

    std::vector<history::Question> questions_;
    typing::AccentRule accents_;
    std::vector<Standing> standings_;
    std::deque<Turn> turns_;
    std::optional<Difference> difference_;
};

}  // namespace qd::game
