#pragma once

namespace qd::history {

struct PlayedRun;

struct LessonBook {
    /// For each run that ends, in any mode.
    void add(const PlayedRun& /*run*/) {}
    bool operator==(const LessonBook&) const = default;
};

}  // namespace qd::history
