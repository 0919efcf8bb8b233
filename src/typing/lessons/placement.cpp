#include "typing/lessons/placement.hpp"

#include "typing/lessons/verdict.hpp"

namespace qd::typing {
namespace {

/// A part of the letters has no more than a line can show.
constexpr std::size_t kLettersInAPart = 9;
constexpr Chars kTestLine{40.0};
/// Capitals, digits and signs are slower for everyone.
constexpr double kShareBeyondLetters = 0.65;

}  // namespace

Placement::Placement(const std::vector<Lesson>& lessons, std::optional<Wpm> target)
    : target_{target.value_or(kUsualSpeed)} {
    for (const Lesson& lesson : lessons) {
        if (lesson.kind != LessonKind::Keys) {
            continue;
        }
        if (parts_.empty() || parts_.back().stage != lesson.stage ||
            (lesson.stage == LessonStage::Letters &&
             parts_.back().fresh.size() + lesson.fresh.size() > kLettersInAPart)) {
            parts_.push_back({.stage = lesson.stage});
        }
        parts_.back().fresh += lesson.fresh;
        parts_.back().keys = lesson.keys;
    }
}

Exercise Placement::exercise() const {
    Text focus = part().fresh;
    if (part().stage == LessonStage::HomeRow) {
        std::erase_if(focus, [](char32_t key) { return !isLetter(key); });
    } else if (part().stage == LessonStage::Capitals) {
        // Both Shift keys, with the commonest letters of each.
        focus = {focus.front(), focus[focus.size() / 2], focus[1 % focus.size()],
                 focus[focus.size() * 2 / 3]};
    }
    return {.keys = part().keys, .focus = focus, .length = kTestLine, .blend = Blend::Test};
}

void Placement::judge(const CopyLine& line) {
    stint_.add(line.stint());
    const Wpm wanted = target_ * (part().stage > LessonStage::Letters ? kShareBeyondLetters : 1.0);
    if (line.accuracy() >= kStarAccuracies.front() && line.stint().speed() >= wanted) {
        ++passed_;
        misses_ = 0;
    } else {
        ++misses_;
    }
}

}  // namespace qd::typing
