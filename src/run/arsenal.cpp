#include "run/arsenal.hpp"

#include <algorithm>

namespace qd {
namespace {

constexpr double kFuelATank = 0.5;
constexpr Chars kShortestWeaponUse{45.0};

}  // namespace

void Arsenal::step() {
    boostLeft_ = std::max<Seconds>(0s, boostLeft_ - kTick);
    for (Held& one : held_) {
        one.share = std::max(0.0, one.share - one.lossATick);
    }
}

bool Arsenal::takeQuill() {
    if (quills_ == 0) {
        return false;
    }
    --quills_;
    return true;
}

void Arsenal::refillQuarter() {
    quills_ = std::min(kQuiver, quills_ + kQuiver / 4);
}

void Arsenal::grant(PowerUp kind, CharRate typing) {
    const Seconds lasts = kPowerUpSpecs.at(static_cast<std::size_t>(kind)).lasts;
    held(kind) = {
        .share = 1.0,
        .lossATick = lasts > 0s ? kTick / std::max(lasts, kShortestWeaponUse / typing) : 0.0};
}

void Arsenal::addTank() {
    fuel_ = std::min(1.0, fuel_ + kFuelATank);
}

void Arsenal::boost() {
    fuel_ = 0.0;
    boostLeft_ = kBoostTime;
}

}  // namespace qd
