#pragma once

#include <memory>
#include <optional>

#include "game/adventure/winnings.hpp"
#include "game/lessons/plan.hpp"
#include "history/profile.hpp"
#include "typing/vocabulary.hpp"

namespace qd::game {

/// A run, beside how things stood before it.
struct RunReport {
    history::PlayedRun run;
    std::shared_ptr<const typing::Vocabulary> vocabulary;
    std::optional<history::Record> recordBefore;
    std::optional<Wpm> usualSpeed;
    std::optional<LessonPlan> lesson;
    /// Once that lesson has reached its finish line.
    std::optional<typing::LessonVerdict> verdict;
    Winnings won;

    std::optional<Points> scoreToBeat() const {
        return recordBefore ? recordBefore->scoreToBeat() : std::nullopt;
    }
};

}  // namespace qd::game
