#include "run/combat/boss_guard.hpp"

#include <algorithm>
#include <utility>

#include "core/overloaded.hpp"

namespace qd::run {
namespace {

/// Faster than the player's own speed by this much.
constexpr double kBurst = 1.2;
/// Smudge inks nothing until its rule has been read.
constexpr Seconds kInkWarning{2.0};
/// A hesitation is longer than both.
constexpr Seconds kShortestInkWait{0.55};
constexpr Chars kKeysOfInkWait{2.0};

BossGuard::State guardFor(world::BossSkill skill, CharRate speed) {
    switch (skill) {
        case world::BossSkill::Bursts:
            return Hatch{std::max<Seconds>(5s, Chars{8.0} / speed)};
        case world::BossSkill::Accuracy:
            // A slow typist has only a word or two in a phase.
            return Armour{std::clamp(static_cast<int>(speed.value), 1, 6)};
        case world::BossSkill::ReadingAhead:
            return Ink{std::max<Seconds>(kShortestInkWait, kKeysOfInkWait / speed)};
        case world::BossSkill::Rhythm:
            return IceShield{};
        case world::BossSkill::Choosing:
        case world::BossSkill::Prose:  // Has no guard of its own: see `ProseRule`.
            break;
    }
    const Seconds period = std::max<Seconds>(4s, Chars{10.0} / speed);
    return Swarm{.left = period, .period = period};
}

void chargeNext(Swarm& swarm, std::size_t bodies) {
    swarm.charged = (swarm.charged + 1) % bodies;
    swarm.left = swarm.period;
}

void dry(Ink& ink) {
    ink.age += kTick;
    if (ink.cover == Ink::Cover::Wet && ink.age - ink.lastKeyAt > ink.patience) {
        ink.cover = Ink::Cover::WaitedOff;
    }
    const bool unveiled = ink.cover == Ink::Cover::WaitedOff || ink.cover == Ink::Cover::WipedOff;
    ink.murk = approach(ink.murk, unveiled ? 1.0 : 0.0, kTick, unveiled ? 80ms : 300ms);
}

double powerThrough(const Ink& ink) {
    if (ink.cover == Ink::Cover::WipedOff) {
        return 0.7;
    }
    // A wait has cost its time already, and a beginner who needs one for every word still wins.
    return ink.cover == Ink::Cover::WaitedOff ? 1.5 : 2.0;
}

}  // namespace

BossGuard::BossGuard(world::BossSkill skill, CharRate ownSpeed, bool borrowed)
    : state_{guardFor(skill, ownSpeed)}, ownSpeed_{ownSpeed} {
    if (auto* hatch = std::get_if<Hatch>(&state_); hatch != nullptr && borrowed) {
        hatch->age = hatch->period / 4.0;
    }
    if (auto* armour = std::get_if<Armour>(&state_); armour != nullptr && borrowed) {
        *armour = Armour{(armour->all + 1) / 2};
    }
}

void BossGuard::step(const Rhythm& rhythm, std::size_t bodies) {
    std::visit(Overloaded{[](Hatch& hatch) { hatch.age += kTick; }, [](Armour&) {},
                          [](Ink& ink) { dry(ink); },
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

void BossGuard::onLetter(WordNumber word) {
    auto* ink = std::get_if<Ink>(&state_);
    if (ink == nullptr) {
        return;
    }
    ink->lastKeyAt = ink->age;
    if (std::exchange(ink->word, word) != word && ink->age >= kInkWarning) {
        ink->cover = Ink::Cover::Wet;
        ink->begunAt = ink->age;
    }
}

void BossGuard::onWrongKey() {
    if (auto* ink = std::get_if<Ink>(&state_); ink != nullptr && ink->cover == Ink::Cover::Wet) {
        ink->cover = Ink::Cover::WipedOff;
    }
}

void BossGuard::onWord(bool clean) {
    if (auto* ink = std::get_if<Ink>(&state_)) {
        ink->cover = Ink::Cover::None;
    }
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
                   [](const Ink& ink) { return powerThrough(ink); },
                   [](const IceShield& shield) { return 1.0 + shield.melted; },
                   [](const Swarm&) { return 1.0; }},
        state_);
}

}  // namespace qd::run
