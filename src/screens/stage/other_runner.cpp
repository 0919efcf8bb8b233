#include "screens/stage/other_runner.hpp"

#include <algorithm>

namespace qd::screens::stage {
namespace {

constexpr Speed kSlowestHop{380.0};

/// How it gets past what is on the course.
struct Dodge {
    Px height;
    bool rolls = false;
};

Dodge dodgeAt(const world::World& world, Px distance) {
    Dodge dodge;
    const auto hop = [&](Px middle, Px length, Px top) {
        const double off = (distance - middle) / (length / 2.0 + 105_px);
        dodge.height = std::max(dodge.height, (std::max(top, 20_px) + 45_px) * (1.0 - off * off));
    };
    for (const world::Obstacle& obstacle : world.obstacles) {
        const world::Box box = obstacle.hitbox();
        if (box.bottom > 0_px) {
            dodge.rolls =
                dodge.rolls || (distance >= box.back - 70_px && distance < box.front + 60_px);
        } else {
            hop(obstacle.distance, obstacle.spec->length, box.top);
        }
    }
    for (const world::Enemy& enemy : world.battle.enemies()) {
        if (enemy.isSeen() && enemy.spot.height < 100_px) {
            hop(enemy.spot.distance, enemy.spec->radius * 2.0,
                enemy.spot.height + enemy.spec->radius);
        }
    }
    return dodge;
}

Pose gaitOf(const HeroView& view) {
    if (view.speed < Speed{110.0}) {
        return view.speed < Speed{10.0} ? Pose::Idle : Pose::Walk;
    }
    return view.rush > 0.5 || view.speed > Speed{900.0} ? Pose::Sprint : Pose::Run;
}

}  // namespace

void OtherRunner::runTo(const world::World& world, Px distance, bool cut, Px lane) {
    const Px last = cut ? distance : distance_;
    distance_ = std::max(distance, last + (height_ > 0_px ? kSlowestHop * kTick : 0_px));

    const Dodge dodge = dodgeAt(world, distance_);
    const bool rises = dodge.height > height_;
    // What it was jumping may have been smashed from under it.
    height_ = std::max(dodge.height, height_ - Speed{900.0} * kTick - (distance_ - last));
    const Vec2 place = world.placeOf({distance_, height_ + lane});
    const Radians slope = world.track.footingAt(distance_).slope;
    view.place = {cut ? place : view.place.current, place};
    view.slope = {cut ? slope : view.slope.current, slope};
    view.height = height_;
    view.speed = approach(view.speed, (distance_ - last) / kTick, kTick, 0.15s);
    if (height_ > 0_px) {
        view.pose = rises ? Pose::Jump : Pose::Fall;
    } else {
        view.pose = dodge.rolls ? Pose::Ball : gaitOf(view);
    }
}

}  // namespace qd::screens::stage
