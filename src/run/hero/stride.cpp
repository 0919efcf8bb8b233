#include "run/hero/stride.hpp"

#include <algorithm>
#include <cmath>

namespace qd::run {
namespace {

constexpr Seconds kLongMemory{15.0};
constexpr Seconds kSmoothing{0.12};
/// Of his cruising speed: the least he coasts at, and the most that a dash carries over.
constexpr double kCoastShare = 0.4;
constexpr double kCarryShare = 1.8;
/// He keeps enough track in hand to creep at this speed until he is due, and so never stops.
constexpr Speed kCreep{28.0};
constexpr Seconds kBraking{0.11};
/// The share of the time that the rest of a word should take in which he means to be there.
constexpr double kEagerness = 0.6;
constexpr double kSlopePull = 0.35;

}  // namespace

void Stride::noteTyped(Chars typed) {
    recent_ += typed / memory();
    usual_ += typed / kLongMemory;
}

Speed Stride::step(const Surroundings& around, Speed moving) {
    recent_ -= recent_ * (kTick / memory());
    usual_ -= usual_ * (kTick / kLongMemory);

    const Speed typing = around.perChar * recent_.value / 1s;
    const Speed pull = around.toCaret / (memory() * 0.5);
    const double downhill = 1.0 + kSlopePull * std::sin(around.slope.value);
    const Speed wanted = std::max(typing + pull, around.cruise * kCoastShare) * downhill;
    const Speed carried =
        std::clamp(moving, Speed{}, std::max(wanted, around.cruise * kCarryShare));
    const Speed smoothed = mix(carried, wanted, kTick / kSmoothing);
    if (!around.barrier) {
        return smoothed;
    }
    const Px inHand = kCreep * around.barrier->due.value_or(0s);
    // He spreads the track that is left over the letters that are left, and so arrives with the
    // last.
    const Chars left{(around.barrier->away - around.toCaret) / std::max(around.perChar, 1_px)};
    const Seconds arrival = std::max(kBraking, left / std::max(recent_, usualRate()) * kEagerness);
    return std::min(smoothed, std::max(0_px, around.barrier->away - inHand) / arrival);
}

CharRate Stride::usualRate() const {
    return std::clamp(usual_, toCharRate(8_wpm), toCharRate(300_wpm));
}

// A few keys' worth, so that a slow typist's hero does not lurch from key to key.
Seconds Stride::memory() const {
    return std::clamp(Chars{3.0} / usualRate(), Seconds{0.6}, Seconds{2.6});
}

}  // namespace qd::run
