#include "run/rhythm.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run {
namespace {

/// A key is on the beat if it wobbles less than this share of the usual, or less than the least.
constexpr double kSteadierThanUsual = 0.8;
constexpr double kLeastWobble = 0.2;
constexpr double kEvenWord = 0.7;
/// A rest is this many intervals, and no less than the shortest.
constexpr double kIntervalsInRest = 4.0;
constexpr Seconds kShortestRest{0.8};

}  // namespace

void Rhythm::noteKey(Millis time) {
    const auto last = std::exchange(lastKey_, time);
    ++wordKeys_;
    // A forgiven slip brings several letters at once.
    if (!last || time <= *last) {
        return;
    }
    const Seconds interval = time - *last;
    const double wobble = std::abs(std::log(interval / recentInterval_));
    const bool even = wobble <= std::max(kLeastWobble, usualWobble_ * kSteadierThanUsual);
    wordTime_ += interval;
    evenKeys_ += even ? 1 : 0;
    rested_ = rested_ || interval >= std::max(kShortestRest, recentInterval_ * kIntervalsInRest);
    evenness_ = mix(evenness_, even ? 1.0 : 0.0, 0.15);
    usualWobble_ = mix(usualWobble_, wobble, 0.01);
    recentInterval_ = mix(recentInterval_, interval, 0.3);
}

WordRhythm Rhythm::finishWord() {
    const double keys = std::exchange(wordKeys_, 0);
    return {.speed = Chars{keys} / std::max(std::exchange(wordTime_, {}), kTick),
            .even = std::exchange(evenKeys_, 0) >= kEvenWord * keys,
            .rested = std::exchange(rested_, false)};
}

}  // namespace qd::run
