#include "world/battle/boss.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace qd::world {
namespace {

constexpr Px kEntrance = 1400_px;
constexpr Seconds kFlightLag{0.25};
constexpr double kSplitScale = 0.8;
/// Where each of several bodies flies, from the station.
constexpr std::array<Vec2, Boss::kMostBodies> kFormation{
    {{-210.0, -10.0}, {10.0, 70.0}, {210.0, -30.0}}};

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

void Boss::takeHit(TargetId body, Hits damage) {
    const auto struck = std::ranges::find(bodies_, body, &BossBody::id);
    if (struck == bodies_.end() || isFleeing()) {
        return;
    }
    damage = std::min(damage, owed_);
    owed_ -= damage;
    health_ = std::max(Hits{}, health_ - damage);
    struck->sinceHit = 0s;
}

void Boss::split() {
    if (bodies_.size() < kMostBodies) {
        bodies_.push_back(bodies_.front());
        bodies_.back().id = TargetId{nextId_--};
        for (BossBody& body : bodies_) {
            body.scale *= kSplitScale;
        }
    }
}

void Boss::rejoin() {
    bodies_.erase(bodies_.begin() + 1, bodies_.end());
    bodies_.front().scale = 1.0;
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
