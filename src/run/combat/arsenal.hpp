#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/language/translation.hpp"
#include "run/tally.hpp"

namespace qd::run {

struct PowerUpSpec {
    PowerUp kind{};
    Message name;
    /// At the player's usual speed. Zero for one that is held until it is used.
    Seconds lasts{};
};

inline constexpr std::array kPowerUpSpecs{
    PowerUpSpec{.kind = PowerUp::Shield, .name = message("shield")},
    PowerUpSpec{.kind = PowerUp::Damage, .name = message("damage"), .lasts = 20s},
    PowerUpSpec{.kind = PowerUp::Homing, .name = message("homing"), .lasts = 20s},
    PowerUpSpec{.kind = PowerUp::Pierce, .name = message("pierce"), .lasts = 20s},
    PowerUpSpec{.kind = PowerUp::Bomb, .name = message("bomb")},
};
static_assert(kPowerUpSpecs.size() == namesOf(PowerUp{}).size());

constexpr const PowerUpSpec& specOf(PowerUp kind) {
    return kPowerUpSpecs.at(static_cast<std::size_t>(kind));
}

/// Quills, fuel and power-ups. Weapons wear with letters and not with time, so the same letters
/// fight the same fight however they are timed.
class Arsenal {
public:
    static constexpr int kQuiver = 20;
    static constexpr double kTank = 0.5;
    static constexpr Seconds kBoostTime{6.0};

    void step() { boostLeft_ = std::max<Seconds>(0s, boostLeft_ - kTick); }
    void wearByALetter();

    int quills() const { return quills_; }
    /// False if there is none left.
    bool takeQuill();
    void refillQuarter() { quills_ = std::min(kQuiver, quills_ + kQuiver / 4); }

    /// `typing` turns a weapon's time into letters. A second shield heals a lost life.
    void take(PowerUpTaken taken, CharRate typing, Tally& tally, Events& events);
    void spend(PowerUp kind) { held(kind) = {}; }
    bool has(PowerUp kind) const { return shareLeft(kind) > 0.0; }
    double shareLeft(PowerUp kind) const { return held_.at(static_cast<std::size_t>(kind)).share; }

    /// `share` is of a full gauge.
    void addFuel(double share) { fuel_ = std::min(1.0, fuel_ + share); }
    bool canBoost() const { return fuel_ >= 1.0 && !isBoosting(); }
    void boost();
    bool isBoosting() const { return boostLeft_ > 0s; }
    double gauge() const { return isBoosting() ? boostLeft_ / kBoostTime : fuel_; }

private:
    struct Held {
        double share{};
        double lossALetter{};
    };

    Held& held(PowerUp kind) { return held_.at(static_cast<std::size_t>(kind)); }

    int quills_ = kQuiver;
    /// Half full, so that the first tank offers a boost.
    double fuel_ = 0.5;
    Seconds boostLeft_{};
    std::array<Held, kPowerUpSpecs.size()> held_;
};

}  // namespace qd::run
