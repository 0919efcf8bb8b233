#include "run/bot/typist.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/text/unicode.hpp"

namespace qd::run {
namespace {

/// The standard deviation of the intervals' logarithm: slow typists are the less even ones.
double spreadAt(Wpm speed) {
    return std::clamp(0.74 - 0.13 * std::log(speed / 16_wpm), 0.45, 0.75);
}

}  // namespace

Typist::Typist(Wpm speed, Percent slips, Seed seed) : speed_{speed}, slips_{slips}, random_{seed} {}

Typist::Typist(std::vector<Seconds> rhythm)
    : speed_{toWpm(Chars{static_cast<double>(rhythm.size())} /
                   std::accumulate(rhythm.begin(), rhythm.end(), Seconds{}))},
      rhythm_{std::move(rhythm)} {}

std::optional<Seconds> Typist::nextKeyInTick() {
    if (untilKey_ >= kTick) {
        untilKey_ -= kTick;
        return std::nullopt;
    }
    return std::exchange(untilKey_, untilKey_ + nextInterval());
}

Stroke Typist::press(const Stroke& wanted) {
    const auto* typed = std::get_if<Typed>(&wanted);
    if (typed == nullptr || !random_.chance(slips_ / Percent{100.0})) {
        return wanted;
    }
    // A rare letter of the same script, which is unlikely to start another word.
    const Script script = scriptOf(typed->character);
    const TextView latinOrGreek = script == Script::Greek ? U"ψξ" : U"xq";
    const TextView strays = script == Script::Cyrillic ? U"ъы" : latinOrGreek;
    return Typed{lowerCase(typed->character) == strays[0] ? strays[1] : strays[0]};
}

Seconds Typist::nextInterval() {
    if (!rhythm_.empty()) {
        return rhythm_[beat_++ % rhythm_.size()];
    }
    const double spread = spreadAt(speed_);
    const Seconds mean = Chars{1.0} / toCharRate(speed_);
    return mean * std::exp(spread * random_.normal() - spread * spread / 2.0);
}

}  // namespace qd::run
