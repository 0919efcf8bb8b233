#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "typing/lessons/released.hpp"
#include "typing/lessons/verdict.hpp"

namespace qd::history {

enum class RunToken : std::int64_t;

/// One run of a lesson that reached its finish line. It is judged once, and never again.
struct LessonTry {
    RunToken token{};
    std::chrono::sys_seconds startedAt;
    /// As `typing::Lesson` names it.
    std::string lesson;
    typing::LessonVerdict verdict;
    /// How fast the text went by, slips and all.
    Wpm speed;
    /// It was the shorter exercise for someone who is stuck.
    bool gentle = false;

    bool operator==(const LessonTry&) const = default;
};

/// A profile's lessons on one layout.
struct LessonPages {
    /// Oldest first.
    std::vector<LessonTry> tries;
    /// Keys that were unlocked without their lessons.
    Text granted;
    typing::BestCosts released;

    bool operator==(const LessonPages&) const = default;
};

/// By layout. What an older history does not tie to a layout is under the empty name, until the
/// next run claims it for its own.
using LessonBook = std::map<std::string, LessonPages>;

}  // namespace qd::history
