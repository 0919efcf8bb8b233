#pragma once

#include <memory>
#include <optional>

#include "game/adventure/winnings.hpp"
#include "history/profile.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/vocabulary.hpp"

namespace qd::game {

/// A run, beside how things stood before it.
struct RunReport {
    history::PlayedRun run;
    std::shared_ptr<const typing::Vocabulary> vocabulary;
    std::optional<history::Record> recordBefore;
    std::optional<Wpm> usualSpeed;
    std::optional<typing::Lesson> lessonBefore;
    Winnings won;

    std::optional<Points> scoreToBeat() const {
        return recordBefore ? recordBefore->scoreToBeat() : std::nullopt;
    }
};

}  // namespace qd::game
