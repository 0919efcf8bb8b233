#pragma once

#include <optional>

#include "typing/lessons/exercise.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/lessons/verdict.hpp"

namespace qd::game {

struct LessonChoice;
struct Services;

/// One run of a lesson, as it suits the learner now.
struct LessonPlan {
    std::size_t index{};
    typing::Lesson lesson;
    typing::Exercise exercise;
    /// Every key that the profile has, which in a replay is more than the exercise's.
    Text unlocked;
    /// It has been passed or skipped before.
    bool isReplay = false;
    /// Its keys have yet to be shown, or are shown again.
    bool introduces = false;
    /// The profile's runs of any lesson on this layout, which vary the text under a fixed seed.
    std::size_t turn{};
    Wpm speed;
    std::optional<Wpm> target;

    bool isGentle() const { return exercise.blend == typing::Blend::Gentle; }
};

LessonPlan planLesson(Services& services, const LessonChoice& choice);

}  // namespace qd::game
