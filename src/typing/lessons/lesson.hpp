#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "typing/keyboard/layout.hpp"
#include "typing/matching/typing_rules.hpp"

namespace qd::typing {

enum class LessonStage : std::uint8_t {
    HomeRow,
    Letters,
    Accents,
    Capitals,
    Digits,
    Punctuation,
    RareLetters,
    Review,
};
constexpr Message titleOf(LessonStage stage) {
    return std::array{message("Home row"),     message("Letters"), message("Accents"),
                      message("Capitals"),     message("Digits"),  message("Punctuation"),
                      message("Rare letters"), message("Review")}
        .at(static_cast<std::size_t>(stage));
}

enum class LessonKind : std::uint8_t { Keys, Rush, Boss, Review };

/// One stop on the path.
struct Lesson {
    /// What the history knows it by, such as `keys fj`, or `boss gh` after the lesson for those.
    std::string name;
    LessonKind kind{};
    LessonStage stage{};
    /// What it teaches. Empty unless its kind is `Keys`.
    Text fresh;
    /// Every key so far, its own included, in the order of teaching.
    Text keys;

    CaseRule letterCase() const {
        return stage < LessonStage::Capitals ? CaseRule::Ignore : CaseRule::Strict;
    }
};

/// The whole course for a keyboard. The last lesson is the review, which has no end.
std::vector<Lesson> syllabusFor(const KeyboardLayout& layout);
/// From a `Lesson`'s name. Empty for a rush, a boss and the review.
Text keysTaughtBy(std::string_view lesson);

inline bool holds(TextView keys, char32_t key) {
    return keys.find(key) != TextView::npos;
}
inline bool holdsAll(TextView keys, TextView wanted) {
    return wanted.find_first_not_of(keys) == TextView::npos;
}
/// `keys`, and then those of `more` that it lacks.
Text joined(Text keys, TextView more);

/// Those that one key types with Shift.
Text capitalsOf(const KeyboardLayout& layout);
/// From the index fingers outwards, one for each hand.
inline constexpr TextView kDigitOrder = U"4738291056";

}  // namespace qd::typing
