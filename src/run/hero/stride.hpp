#pragma once

#include <optional>

#include "core/units.hpp"

namespace qd::run {

/// How fast the hero wants to run: he follows the caret, surging and coasting with the typing.
class Stride {
public:
    /// A point that he must not pass, and the time at which he is due there, if any.
    struct Barrier {
        Px away;
        std::optional<Seconds> due;
    };
    struct Surroundings {
        /// To the point just behind the caret.
        Px toCaret;
        Px perChar;
        Speed cruise;
        Radians slope;
        std::optional<Barrier> barrier;
    };

    explicit Stride(CharRate typing) : usual_{typing} {}

    void noteTyped(Chars typed);
    /// One tick. `moving` is what he really did in the last one.
    Speed step(const Surroundings& around, Speed moving);

    /// Over the last few keys, and over the last quarter of a minute.
    CharRate recentRate() const { return recent_; }
    CharRate usualRate() const;
    void assume(CharRate typing) { usual_ = typing; }

private:
    Seconds memory() const;

    CharRate recent_;
    CharRate usual_;
};

}  // namespace qd::run
