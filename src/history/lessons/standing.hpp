#pragma once

#include <optional>
#include <vector>

#include "history/history.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::history {

/// Where a profile is in one layout's course. It follows from what is stored.
struct Standing {
    std::vector<typing::Lesson> lessons;
    /// The index of the first lesson that is still to be passed, or of the review.
    std::size_t reached{};
    /// That lesson's keys, and any that were unlocked ahead of their lessons.
    Text unlocked;
    /// Oldest first.
    std::vector<LessonTry> tries;

    /// Of the lesson that has been reached, from 1.
    std::size_t number() const { return reached + 1; }
    bool hasBegun() const { return reached > 0 || !tries.empty(); }
    std::vector<LessonTry> triesAt(std::size_t lesson) const;
    /// The most that a run of it has won.
    int starsAt(std::size_t lesson) const;
    typing::LessonWork workAt(std::size_t lesson) const;
};

/// `target` is the setting, by which the keys of a history from before version 3 were unlocked.
Standing standingOf(const Profile& profile, const typing::KeyboardLayout& layout,
                    std::optional<Wpm> target = std::nullopt);

void saveLessonTry(History& history, const std::string& layout, const LessonTry& tried);
/// Unlocks keys for good, without their lessons.
void grantKeys(History& history, const std::string& layout, const Text& keys);

}  // namespace qd::history
