#include "run/set_pieces/rides/rival.hpp"

#include <algorithm>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::RivalRule;

/// How far from the hero a second of her lead puts her.
/// There is less of the window behind him.
constexpr Speed kScaleAhead{160.0};
constexpr Speed kScaleBehind{95.0};
constexpr Seconds kRivalLag{0.3};
/// She never hangs in the air, however slowly the race goes.
constexpr Speed kSlowestHop{380.0};
constexpr Px kKerbSquare = 26_px;

/// How she gets past what is on the course.
struct RivalMove {
    Px height;
    bool rolls = false;
};

RivalMove rivalMoveAt(const world::World& world, Px distance) {
    RivalMove move;
    const auto hop = [&](Px middle, Px length, Px top) {
        const double off = (distance - middle) / (length / 2.0 + 105_px);
        move.height = std::max(move.height, (std::max(top, 20_px) + 45_px) * (1.0 - off * off));
    };
    for (const world::Obstacle& obstacle : world.obstacles) {
        const world::Box box = obstacle.hitbox();
        if (box.bottom > 0_px) {
            move.rolls = move.rolls || Span{box.back - 70_px, box.front + 60_px}.contains(distance);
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
    return move;
}

void drawRaceCrowd(Sketch& sketch) {
    sketch.forEach(1040_px, [&](Px at, Lot lot) {
        const Vec2 foot = sketch.at(at) + Vec2{0.0, 6.0};
        const Vec2 next = sketch.at(at + 260_px) + Vec2{0.0, 6.0};
        sketch.bunting(foot + Vec2{0.0, -196.0}, next + Vec2{0.0, -196.0}, lot);
        for (const Vec2 pole : {foot, next}) {
            sketch.sprite({.name = "race-flag",
                           .place = still(pole),
                           .scale = 1.35,
                           .stretch = {(pole == foot ? 1.0 : -1.0) *
                                           (1.0 + 0.06 * sketch.wave(1.6, lot.dice())),
                                       1.0}});
        }
        // A stand, which keeps the crowd above the hazards.
        const Vec2 up{0.0, -98.0};
        for (int seat = 1; seat <= 5; ++seat) {
            const Lot fan{lot.number * 5 + seat};
            const bool waves = sketch.wave(1.5, fan.dice()) >= 0.0;
            sketch.sprite(
                {.name = "race-fan",
                 .variant = waves ? "2"sv : "1"sv,
                 .place = still(mix(foot, next, seat / 6.0) + up + Vec2{0.0, waves ? 0.0 : 5.0}),
                 .scale = fan.between(0.85, 1.05, 1)});
        }
        sketch.cord(still(foot + up * 0.85), still(next), 5.0, rgb(0x7C305C));
        sketch.cord(still(next + up * 0.85), still(foot), 5.0, rgb(0x7C305C));
        sketch.beam(still(foot + up * 0.92), still(next + up * 0.92), 14.0, rgb(0x5FB8C8));
    });
}

void drawKerb(Sketch& sketch) {
    sketch.band(sketch.span(), -2_px, -30_px, palette::kWhite, palette::kWhite);
    sketch.forEach(kKerbSquare, [&](Px at, Lot lot) {
        const Px top = lot.isEvery(2) ? -2_px : -16_px;
        sketch.band({at, at + kKerbSquare}, top, top - 14_px, rgb(0x4A2A54), rgb(0x4A2A54));
    });
    sketch.rail(sketch.span(), -1_px, 3.0, palette::kOutline);
    sketch.rail(sketch.span(), -30_px, 3.0, palette::kOutline);
}

class RivalPicture final : public RidePicture {
public:
    RivalPicture() : RidePicture{SetPiece::Rival} {}

private:
    Text cheer(int /*wins*/) const override { return tr("YOU WIN!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<RivalRule>(run);
        const world::World& world = run.world;
        // She waits beside him until the race begins.
        const Speed scale = rule.lead() > 0s ? kScaleAhead : kScaleBehind;
        const Px wanted = rule.hasStarted() ? scale * rule.lead() : 190_px;
        offset_ = moment.cut ? wanted : approach(offset_, wanted, kTick, kRivalLag);
        const Px last = moment.cut ? world.player.distance() + offset_ : distance_;
        const Px least = last + (height_ > 0_px ? kSlowestHop * kTick : 0_px);
        distance_ = std::max(least, world.player.distance() + offset_);

        const RivalMove move = rivalMoveAt(world, distance_);
        const bool rises = move.height > height_;
        // What she was jumping may have been smashed from under her.
        height_ = std::max(move.height, height_ - Speed{900.0} * kTick - (distance_ - last));
        const Vec2 place = world.placeOf({distance_, height_});
        const Radians slope = world.track.footingAt(distance_).slope;
        pip_.place = {moment.cut ? place : pip_.place.current, place};
        pip_.slope = {moment.cut ? slope : pip_.slope.current, slope};
        pip_.height = height_;
        pip_.speed = approach(pip_.speed, (distance_ - last) / kTick, kTick, 0.15s);
        pip_.rush = approach(pip_.rush, rule.isBursting() ? 1.0 : 0.0, kTick, 0.2s);
        pip_.pose = poseFor(move, rises);
        // Pip cannot race herself.
        pip_.runner = run.setup.runner == Runner::Pip ? Runner::Quill : Runner::Pip;
        return rule;
    }

    Pose poseFor(const RivalMove& move, bool rises) const {
        if (height_ > 0_px) {
            return rises ? Pose::Jump : Pose::Fall;
        }
        if (move.rolls) {
            return Pose::Ball;
        }
        if (pip_.speed < Speed{110.0}) {
            return pip_.speed < Speed{10.0} ? Pose::Idle : Pose::Walk;
        }
        return pip_.rush > 0.5 || pip_.speed > Speed{900.0} ? Pose::Sprint : Pose::Run;
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        drawRaceCrowd(sketch);
        sketch.on(RideLayer::BehindThings);
        drawKerb(sketch);
        HeroView& pip = sketch.view().rival.emplace(pip_);
        pip.place = sketch.held(pip.place);
        pip.slope = sketch.held(pip.slope);
        const auto& rule = ruleIn<RivalRule>(run);
        if (rule.hasStarted()) {
            sketch.on(RideLayer::BeforeHero);
            const Place& leader = rule.lead() < 0s ? sketch.hero().place : pip.place;
            sketch.sprite(
                {.name = "icon-crown", .place = leader + Vec2{0.0, -124.0}, .scale = 1.2});
        }
    }

    HeroView pip_;
    Px offset_;
    Px distance_;
    Px height_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> rivalPicture() {
    return std::make_unique<RivalPicture>();
}

}  // namespace qd::screens::stage::rides
