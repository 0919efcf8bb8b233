#pragma once

#include <array>
#include <chrono>
#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/kinds.hpp"
#include "core/summary.hpp"
#include "core/text/unicode.hpp"

namespace qd::history {

/// All that is needed to ask for a word, so that it can come back when its list has gone.
struct Question {
    /// As the list has it, such as `sofa / couch`.
    Text word;
    /// Shown in place of saying the word. Either may be empty.
    Text clue;
    Text sentence;
    /// Codes such as `de`.
    std::string language;
    std::string clueLanguage;
    /// The list's, where recordings are looked for.
    std::string folder;
    /// False for a list that is all in capitals.
    bool capitalsCount = true;

    bool operator==(const Question&) const = default;
};

/// A first try.
struct SpellingAnswer {
    Question question;
    Text typed;
    bool right{};
    /// There was no voice, so the word was shown and then covered.
    bool shown{};

    bool operator==(const SpellingAnswer&) const = default;
};

enum class SpellingKind : std::uint8_t { Test, Review };
constexpr auto namesOf(SpellingKind /*tag*/) {
    return std::array{"test"sv, "review"sv};
}

enum class SpellingToken : std::int64_t {};

struct SpellingTest {
    SpellingToken token{};
    std::chrono::sys_days day;
    std::chrono::sys_time<std::chrono::milliseconds> startedAt;
    SpellingKind kind{};
    /// The list's name. Empty for a review.
    std::string list;
    /// How many words it has, answered or not.
    int size{};
    std::vector<SpellingAnswer> answers;

    bool operator==(const SpellingTest&) const = default;
    bool finished() const { return std::ssize(answers) >= size; }
    SpellingMark mark() const;
};

/// One answer of one test.
struct AnswerPlace {
    SpellingToken test{};
    int number{};

    auto operator<=>(const AnswerPlace&) const = default;
};

struct SpellingBook {
    /// Oldest first. Each has at least one answer.
    std::vector<SpellingTest> tests;
    /// Misses after which the word was taken out of review.
    std::set<AnswerPlace> forgiven;

    bool operator==(const SpellingBook&) const = default;
    /// How often each word was missed at a first try.
    std::map<Text, int> misses() const;
    /// Adds a test, or replaces the one with its token.
    void keep(const SpellingTest& test);
};

}  // namespace qd::history
