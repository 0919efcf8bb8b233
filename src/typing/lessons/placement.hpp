#pragma once

#include <optional>
#include <vector>

#include "typing/lessons/copy_line.hpp"
#include "typing/lessons/exercise.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::typing {

/// The test that lets someone who already types skip ahead. It asks for a line of each part of the
/// course in turn, and stops at the first that two lines fail to show.
class Placement {
public:
    /// What a line takes under `target = auto`.
    static constexpr Wpm kUsualSpeed = 25_wpm;

    Placement(const std::vector<Lesson>& lessons, std::optional<Wpm> target);

    bool isOver() const { return passed_ == parts_.size() || misses_ > 1; }
    /// The part that is being asked for, as a lesson with all of its keys. Not once it is over.
    const Lesson& part() const { return parts_.at(passed_); }
    Exercise exercise() const;
    void judge(const CopyLine& line);

    std::size_t partsPassed() const { return passed_; }
    std::size_t partCount() const { return parts_.size(); }
    /// Every key of the parts that were passed.
    Text keys() const { return passed_ > 0 ? parts_.at(passed_ - 1).keys : Text{}; }
    /// Over all lines so far.
    const Stint& stint() const { return stint_; }

private:
    std::vector<Lesson> parts_;
    Wpm target_;
    std::size_t passed_{};
    int misses_{};
    Stint stint_;
};

}  // namespace qd::typing
