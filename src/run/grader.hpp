#pragma once

#include <algorithm>
#include <optional>

#include "core/kinds.hpp"
#include "core/units.hpp"

namespace qd::run {

/// Grades hazards' words, and counts the chain of perfect ones.
class Grader {
public:
    static constexpr Seconds kCloseCall{0.5};
    static constexpr int kLongestPaidChain = 8;

    /// `timeLeft` is none where nothing can be missed.
    Grade grade(bool clean, CharRate speed, CharRate usual, std::optional<Seconds> timeLeft) {
        // So that a steady typist, who is never faster than usual, is not judged by a rounding.
        constexpr double kAboutUsual = 0.95;
        Grade grade = clean && speed >= usual * kAboutUsual ? Grade::Perfect : Grade::Good;
        grade = timeLeft && *timeLeft < kCloseCall ? Grade::Close : grade;
        chain_ = grade == Grade::Perfect ? chain_ + 1 : 0;
        return grade;
    }

    int chain() const { return chain_; }
    /// On top of the hazard's own.
    Points bonusFor(Grade grade) const {
        return grade == Grade::Close ? Points{50}
                                     : Points{20} * std::min(chain_, kLongestPaidChain);
    }

private:
    int chain_{};
};

}  // namespace qd::run
