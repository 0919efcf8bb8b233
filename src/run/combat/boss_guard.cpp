#include "run/combat/boss_guard.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace qd::run {
namespace {

/// Faster than the player's own speed by this much.
constexpr double kBurst = 1.2;

BossGuard::State guardFor(world::BossSkill skill, CharRate speed) {
    switch (skill) {
        case world::BossSkill::Bursts:
            return Hatch{std::max<Seconds>(5s, Chars{8.0} / speed)};
        case world::BossSkill::Accuracy:
            // A slow typist has only a word or two in a phase.
            return Armour{std::clamp(static_cast<int>(speed.value), 1, 6)};
        case world::BossSkill::Rhythm:
            return IceShield{};
        case world::BossSkill::Choosing:
            break;
    }
    const Seconds period = std::max<Seconds>(4s, Chars{10.0} / speed);
    return Swarm{.left = period, .period = period};
}

void chargeNext(Swarm& swarm, std::size_t bodies) {
    swarm.charged = (swarm.charged + 1) % bodies;
    swarm.left = swarm.period;
}

}  // namespace

BossGuard::BossGuard(world::BossSkill skill, CharRate ownSpeed)
    : state_{guardFor(skill, ownSpeed)}, ownSpeed_{ownSpeed} {}

void BossGuard::step(const Rhythm& rhythm, std::size_t bodies) {
    std::visit(Overloaded{[](Hatch& hatch) { hatch.age += kTick; }, [](Armour&) {},
                          [&](IceShield& shield) {
                              shield.melted = approach(
                                  shield.melted, smoothStep((rhythm.evenness() - 0.25) / 0.55),
                                  kTick, 300ms);
                          },
                          [bodies](Swarm& swarm) {
                              swarm.left -= kTick;
                              if (swarm.left <= 0s) {
                                  chargeNext(swarm, bodies);
                              }
                          }},
               state_);
}

void BossGuard::onWord(bool clean) {
    if (auto* armour = std::get_if<Armour>(&state_); armour != nullptr && clean) {
        armour->plates = std::max(0, armour->plates - 1);
    }
}

void BossGuard::onSlip() {
    if (auto* armour = std::get_if<Armour>(&state_)) {
        armour->plates = std::min(armour->all, armour->plates + 2);
    }
}

void BossGuard::onPhase() {
    if (auto* armour = std::get_if<Armour>(&state_)) {
        armour->plates = armour->all;
    }
}

double BossGuard::onTarget(std::size_t body, std::size_t bodies) {
    auto* swarm = std::get_if<Swarm>(&state_);
    if (swarm == nullptr || swarm->charged != body) {
        return 0.7;
    }
    chargeNext(*swarm, bodies);
    return 2.2;
}

double BossGuard::power(const Rhythm& rhythm) const {
    return std::visit(
        Overloaded{[&](const Hatch& hatch) {
                       const double open = rhythm.recentSpeed() > ownSpeed_ * kBurst ? 2.8 : 1.6;
                       return hatch.isOpen() ? open : 0.4;
                   },
                   [](const Armour& armour) { return 2.0 - 1.05 * armour.plates / armour.all; },
                   [](const IceShield& shield) { return 1.0 + shield.melted; },
                   [](const Swarm&) { return 1.0; }},
        state_);
}

}  // namespace qd::run
