#include "run/set_pieces/rides/snowball.hpp"

#include <algorithm>
#include <utility>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::SnowballRule;

constexpr double kSmallestSnowball = 27.0;
constexpr double kBiggestSnowball = 68.0;
/// The radius that it is drawn with.
constexpr double kSnowballArt = 64.0;
/// From the station: a snowman and its child.
constexpr std::array kSnowFamily{std::pair{0_px, 1.15}, std::pair{52_px, 0.7}};

class SnowballPicture final : public RidePicture {
public:
    SnowballPicture() : RidePicture{SetPiece::Snowball} {}

private:
    Text cheer(int /*wins*/) const override { return tr("SPLAT!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<SnowballRule>(run);
        const world::World& world = run.world;
        const Seconds now = moment.time.current;
        // To fit under an arch he ducks inside, and packs it down.
        const bool ducks = world.player.pose() == Pose::Ball && !world.player.isBetweenMoves();
        tuck_ = approach(tuck_, ducks ? 1.0 : 0.0, kTick, ducks ? 0.015s : 0.06s);
        radius_ =
            approach(radius_, mix(kSmallestSnowball, kBiggestSnowball, rule.size()), kTick, 0.12s);
        // Any faster, and it would seem to turn backwards.
        turn_ += Radians{std::clamp(world.player.body().speed.value / radius_, -12.0, 12.0) *
                         kTick.count()};
        if (std::exchange(size_, rule.size()) > rule.size()) {
            throwSnow(world.heroPlace() - Vec2{0.0, radius_}, velocityOf(world) * 0.8, now);
        }
        for (const run::rides::Station& snowman : watch(rule, now)) {
            if (snowman.outcome == run::rides::Outcome::Won && snowman.distance) {
                const Vec2 place = world.placeOf({*snowman.distance, 60_px});
                throwSnow(place, velocityOf(world), now);
                debris().add({.name = "snowman-hat",
                              .from = place,
                              .velocity = velocityOf(world) + Vec2{170.0, -640.0},
                              .born = now,
                              .life = 1.1s,
                              .spin = degrees(500.0),
                              .scale = 1.3});
            }
        }
        return rule;
    }

    void throwSnow(Vec2 from, Vec2 wind, Seconds now) {
        for (Lot lump; lump.number < 8; ++lump.number) {
            const Radians way = degrees(-170.0 + 22.0 * static_cast<double>(lump.number));
            debris().add({.name = "snowball-lump",
                          .from = from,
                          .velocity = wind + direction(way) * lump.between(280.0, 480.0),
                          .born = now,
                          .life = 0.6s,
                          .spin = degrees(300.0),
                          .scale = lump.between(0.8, 1.6, 1)});
        }
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        const auto& rule = ruleIn<SnowballRule>(run);
        sketch.frame({}, 0.88);
        sketch.view().shelter = sketch.presence();
        sketch.on(RideLayer::BehindThings);
        for (const run::rides::Station& snowman : rule.stations()) {
            if (snowman.distance && sketch.span().contains(*snowman.distance)) {
                drawSnowmen(sketch, *snowman.distance, snowman.outcome);
            }
        }
        drawBall(sketch, rule.isBig());
    }

    static void drawSnowmen(Sketch& sketch, Px at, run::rides::Outcome outcome) {
        const bool flat = outcome == run::rides::Outcome::Won;
        const double laughs = outcome == run::rides::Outcome::Lost ? sketch.wave(3.0, 0.0) : 0.0;
        for (const auto& [along, scale] : kSnowFamily) {
            sketch.sprite(
                {.name = flat ? "snowman-flat"sv : "snowman"sv,
                 .place = still(sketch.at(at + along, -3_px)),
                 .angle = flat ? sketch.slopeAt(at)
                               : sketch.scene().stage->camera.tilt.current + degrees(8.0 * laughs),
                 .scale = scale});
        }
    }

    void drawBall(Sketch& sketch, bool big) const {
        HeroView& hero = sketch.hero();
        const Radians tilt = sketch.scene().stage->camera.tilt.current;
        const double radius = mix(radius_, kSmallestSnowball, tuck_);
        const Place foot = sketch.isAboard() ? hero.place : sketch.behindHero(0_px);
        const Place centre = foot + normalOf(direction(hero.slope.current)) * radius;
        // The overlay shows him where he really is: on the ground, in front of the ball.
        const bool rides = sketch.isAboard() && !sketch.isExact();
        if (rides) {
            const Place top = centre + rotated({0.0, 4.0 - radius}, tilt);
            hero.place = {mix(top.previous, foot.previous, tuck_),
                          mix(top.current, foot.current, tuck_)};
            hero.slope = {tilt, tilt};
            hero.height.reset();
        }
        sketch.on(rides ? RideLayer::BeforeHero : RideLayer::BehindThings);
        const double scale = radius / kSnowballArt;
        sketch.sprite({.name = "snowball",
                       .place = centre,
                       .angle = sketch.isCalm() || !sketch.isAboard() ? Radians{} : turn_,
                       .scale = scale});
        sketch.sprite({.name = "snowball-shade", .place = centre, .angle = tilt, .scale = scale});
        // Stars show that it is big enough.
        for (int star = 0; big && star < 3; ++star) {
            const Radians round = degrees(120.0 * star + 30.0 + 20.0 * sketch.wave(0.5, 0.0));
            sketch.sprite({.name = "star",
                           .place = centre + direction(round) * (radius + 4.0),
                           .angle = round,
                           .scale = 1.1 + 0.2 * sketch.wave(2.0, star / 3.0)});
        }
    }

    double size_{};
    double radius_ = kSmallestSnowball;
    /// 0 on top of it, and 1 inside.
    double tuck_{};
    Radians turn_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> snowballPicture() {
    return std::make_unique<SnowballPicture>();
}

}  // namespace qd::screens::stage::rides
