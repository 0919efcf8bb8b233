#include "world/battle/boss.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace qd::world {
namespace {

constexpr Px kEntrance = 1400_px;
constexpr Seconds kFlightLag{0.25};
constexpr double kSplitScale = 0.74;
constexpr double kSmallestScale = 0.5;
/// Where each of several bodies flies, from the station.
constexpr std::array<Vec2, Boss::kMostBodies> kFormation{
    {{-60.0, -20.0}, {90.0, 50.0}, {190.0, -50.0}, {-40.0, 100.0}, {-180.0, 30.0}}};

}  // namespace

Boss::Boss(const BossSpec& spec, Hits health, Px hero)
    : spec_{&spec}, fullHealth_{health}, health_{health}, hero_{hero} {
    bodies_.push_back(
        {.id = TargetId{nextId_--}, .spot = {hero + kEntrance, kStation.height * 2.0}});
}

void Boss::step(Px hero) {
    const Px carried = hero - hero_;
    hero_ = hero;
    age_ += kTick;
    fleeing_ += isFleeing() ? kTick : 0s;
    // It swings harder in each phase.
    const double temper = 1.0 + 0.25 * static_cast<double>(phase());
    for (std::size_t index = 0; index < bodies_.size(); ++index) {
        BossBody& body = bodies_[index];
        const double turn =
            2.0 * std::numbers::pi * (age_ / spec_->swing) + static_cast<double>(index);
        Vec2 offset =
            Vec2{spec_->sway.x * std::sin(turn), spec_->sway.y * std::sin(2.0 * turn)} * temper;
        offset += bodies_.size() > 1 ? kFormation.at(index) : Vec2{};
        offset += Vec2{700.0, 900.0} * fleeing_.count();
        body.lastSpot = body.spot;
        body.spot.distance += carried;
        body.spot = between(body.spot, Spot{hero + kStation.distance, kStation.height} + offset,
                            kTick / kFlightLag);
        body.sinceHit += kTick;
    }
}

bool Boss::takeHit(TargetId body, Hits damage) {
    const auto struck = std::ranges::find(bodies_, body, &BossBody::id);
    if (struck == bodies_.end() || isFleeing()) {
        return false;
    }
    damage = std::min(damage, owed_);
    owed_ -= damage;
    health_ = std::max(Hits{}, health_ - damage);
    struck->taken += damage;
    struck->sinceHit = 0s;
    if (spec_->splitsAfter == Hits{} || struck->taken < spec_->splitsAfter || isBeaten()) {
        return false;
    }
    BossBody half = *struck;
    bodies_.erase(struck);
    half.taken = {};
    half.scale = std::max(kSmallestScale, half.scale * kSplitScale);
    // With no room for two halves, it bursts for good.
    for (int halves = bodies_.size() + 2 <= kMostBodies ? 2 : 0; halves > 0; --halves) {
        half.id = TargetId{nextId_--};
        bodies_.push_back(half);
    }
    return true;
}

void Boss::flee() {
    fleeing_ = std::max(fleeing_, kTick);
}

BossPhase Boss::phase() const {
    if (healthShare() > 2.0 / 3.0) {
        return BossPhase::Calm;
    }
    return healthShare() > 1.0 / 3.0 ? BossPhase::Angry : BossPhase::Wrecked;
}

}  // namespace qd::world
