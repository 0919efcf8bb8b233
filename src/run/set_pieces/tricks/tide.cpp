#include "run/set_pieces/tricks/tide.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run {
namespace {

constexpr Seconds kDucklingEvery{6.5};
/// A flood, and then slack water.
constexpr Seconds kTideCycle{14.0};
/// In full heights a second. A flood outruns even perfect typing, so that everyone sees the ink
/// come up, and whoever types three words in four clean has drained it before the next.
constexpr double kFloodRise = 0.155;
constexpr double kSlackRise = 0.005;
constexpr double kTypingEbb = 0.108;
constexpr double kLowestTide = 0.06;
/// Lower than where the veil falls, so that it does not flicker.
constexpr double kUnveilLevel = 0.75;

}  // namespace

Tide::Tide(const Parts& parts)
    : SetPieceRule{parts}, ducklings_{parts, {.kind = SetPiece::Tide, .every = kDucklingEvery}} {}

bool Tide::isFlooding() const {
    return std::fmod(age_ / kTideCycle, 1.0) < 0.5;
}

void Tide::step(const Moment& moment) {
    ownSpeed_ = moment.ownSpeed;
    ducklings_.follow();
    if (!moment.isOn) {
        level_ = approach(level_, 0.0, kTick, 1s);
    } else if (moment.isTimed) {
        age_ += kTick;
        level_ = std::min(1.0, level_ + (isFlooding() ? kFloodRise : kSlackRise) * kTick.count());
    }
    veils_ = level_ >= (veils_ ? kUnveilLevel : kVeilLevel);
}

void Tide::onLetter(const typing::LetterTyped& letter) {
    if (slipped_) {
        return;
    }
    // The last letter drains for the space too.
    const double ebb = kTypingEbb * (Chars{letter.last ? 2.0 : 1.0} / ownSpeed_).count();
    const double drained = std::clamp(level_ - kLowestTide, 0.0, ebb);
    level_ -= drained;
    drained_ += drained;
}

void Tide::onWord(const typing::WordTyped& word) {
    slipped_ = false;
    drained_ = 0.0;
    ducklings_.play(word.word, level_ < kNestLevel, kNestHeight);
}

void Tide::onSlip() {
    slipped_ = true;
    level_ = std::min(1.0, level_ + std::exchange(drained_, 0.0));
}

std::optional<std::size_t> Tide::wordsInSight() const {
    return veils_ ? std::optional<std::size_t>{1} : std::nullopt;
}

KindName Tide::tokenOf(WordNumber word) const {
    return {ducklings_.waitsOn(word) ? "duckling" : ""};
}

}  // namespace qd::run
