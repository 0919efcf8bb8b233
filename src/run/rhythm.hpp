#pragma once

#include <optional>

#include "core/units.hpp"

namespace qd::run {

/// How one word was typed.
struct WordRhythm {
    CharRate speed;
    /// Most of its keys were on the beat.
    bool even{};
    /// The player stopped for a while before it, or in it.
    bool rested{};
};

/// Follows the times of the right keys, and judges them by the player's own habits.
class Rhythm {
public:
    void noteKey(Millis time);
    /// Of the keys since the last call.
    WordRhythm finishWord();

    /// The share of the latest keys that came on the beat of those before them.
    double evenness() const { return evenness_; }
    /// Over the last few keys.
    CharRate recentSpeed() const { return Chars{1.0} / recentInterval_; }

private:
    std::optional<Millis> lastKey_;
    Seconds recentInterval_{0.3};
    /// The mean of |ln(interval / recent interval)| over the whole run.
    double usualWobble_ = 0.4;
    double evenness_{};

    Seconds wordTime_{};
    int wordKeys_{};
    int evenKeys_{};
    bool rested_ = false;
};

}  // namespace qd::run
