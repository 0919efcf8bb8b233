#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/summary.hpp"
#include "typing/adaptation/skills.hpp"

namespace qd::typing {

struct Lesson;

enum class LessonOutcome : std::uint8_t {
    Passed,
    /// It went well, but the new keys have yet to be pressed often enough.
    Practising,
    /// A new key is far behind the learner's others.
    HardKey,
    Slips,
    BelowTarget,
};
constexpr auto namesOf(LessonOutcome /*tag*/) {
    return std::array{"passed"sv, "practising"sv, "hard_key"sv, "slips"sv, "below_target"sv};
}
constexpr bool isSetback(LessonOutcome outcome) {
    return outcome > LessonOutcome::Practising;
}

/// The accuracy for each star. The first is also what it takes to move on.
inline constexpr std::array kStarAccuracies{Percent{85.0}, Percent{92.0}, Percent{97.0}};
/// Of a lesson's new keys, over as many runs as it takes.
inline constexpr int kPressesToLearn = 14;

/// What one finished run of a lesson showed.
struct LessonVerdict {
    LessonOutcome outcome{};
    int stars{};
    /// Of the new keys, right at the first try. None count in a run with no star.
    int presses{};
    /// The key that most needs work, if one stands out.
    std::optional<char32_t> key;

    bool operator==(const LessonVerdict&) const = default;
};

/// The earlier runs of a lesson that won a star.
struct LessonWork {
    int runs{};
    int presses{};
};

/// With no `target`, new keys are measured against the learner's other keys.
LessonVerdict judgeLesson(const Lesson& lesson, const Figures& figures, const Skills& samples,
                          LessonWork before, std::optional<Wpm> target);

/// Up to two of `keys` that are far weaker than the rest of them, the weakest first.
Text hardKeysOf(const Skills& skills, TextView keys);

/// Whether a key has been typed so often and so well that it needs no picture.
bool isKnown(const Skills& skills, char32_t key);

}  // namespace qd::typing
