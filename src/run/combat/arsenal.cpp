#include "run/combat/arsenal.hpp"

#include <algorithm>

namespace qd::run {
namespace {

/// A slow typist meets fewer enemies in the same time.
constexpr Chars kShortestWeaponUse{45.0};
/// The rest is spaces.
constexpr double kLettersInText = 0.82;

}  // namespace

void Arsenal::wearByALetter() {
    for (Held& one : held_) {
        one.share = std::max(0.0, one.share - one.lossALetter);
    }
}

bool Arsenal::takeQuill() {
    if (quills_ == 0) {
        return false;
    }
    --quills_;
    return true;
}

void Arsenal::take(PowerUpTaken taken, CharRate typing, Tally& tally, Events& events) {
    const PowerUp kind = taken.kind;
    events.emplace_back(taken);
    if (kind == PowerUp::Shield && has(kind) && tally.lives < Tally::kStartingLives) {
        tally.gainLife(events);
    }
    const Seconds lasts = specOf(kind).lasts;
    const Chars letters = std::max(typing * lasts, kShortestWeaponUse) * kLettersInText;
    held(kind) = {.share = 1.0, .lossALetter = lasts > 0s ? Chars{1.0} / letters : 0.0};
}

void Arsenal::boost() {
    fuel_ = 0.0;
    boostLeft_ = kBoostTime;
}

}  // namespace qd::run
