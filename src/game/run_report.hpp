#pragma once

#include <memory>
#include <optional>

#include "history/profile.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/vocabulary.hpp"

namespace qd {

/// A run, beside how things stood before it.
struct RunReport {
    PlayedRun run;
    std::shared_ptr<const Vocabulary> vocabulary;
    std::optional<Record> recordBefore;
    std::optional<Wpm> usualSpeed;
    std::optional<Lesson> lessonBefore;
};

}  // namespace qd
