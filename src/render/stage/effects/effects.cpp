#include "render/stage/effects/effects.hpp"

#include <algorithm>

#include "render/stage/hero_painter.hpp"

namespace qd::render {

namespace {

constexpr Seconds kPuffInterval{0.035};
constexpr Seconds kFlashTime{0.28};
constexpr Seconds kRaysTime{1.1};
constexpr int kRays = 12;

}  // namespace

void Effects::clear() {
    particles_.clear();
    flashed_ = transformed_ = {};
}

void Effects::advance(const StageFrame& frame, Seconds step) {
    const HeroView& hero = frame.stage.hero;
    now_ = frame.time;
    feet_ = hero.place.at(frame.share);
    middle_ = middleOf(hero, frame.share);
    slope_ = hero.slope.at(frame.share);
    velocity_ = direction(slope_) * std::max(hero.speed.value, 0.0);
    grounded_ = hero.height && *hero.height < 2_px;
    particles_.advanceTo(now_);
    for (sinceTrail_ += step; sinceTrail_ >= kPuffInterval;) {
        sinceTrail_ -= kPuffInterval;
        leaveTrails(frame, sinceTrail_);
    }
}

void Effects::leaveTrails(const StageFrame& frame, Seconds ago) {
    for (const ThingView& thing : frame.scene.fighters) {
        if (thing.trailsSmoke) {
            particles_.add({.art = &context_.art("smoke"),
                            .place = thing.place.at(frame.share - ago / kTick),
                            .burst = {random_.between(-30.0, 30.0), random_.between(-60.0, 10.0)},
                            .life = 0.45s,
                            .from = 14_px,
                            .to = 34_px,
                            .angle = degrees(random_.between(0.0, 360.0)),
                            .paint = {.tint = palette::kWhite.faded(0.8)},
                            .solid = 0.2,
                            .layer = Layer::Trails,
                            .born = -ago});
        }
    }
    const HeroView& hero = frame.stage.hero;
    const Vec2 near = middle_ + Vec2{random_.between(-40.0, 10.0), random_.between(-40.0, 40.0)};
    const bool boosting =
        frame.scene.hud && frame.scene.hud->weapons && frame.scene.hud->weapons->boosting;
    if (hero.super && random_.chance(0.6)) {
        particles_.add({.art = &context_.art("spark"),
                        .place = near,
                        .drift = velocity_ * 0.5,
                        .from = 26_px,
                        .to = 8_px,
                        .turn = degrees(90.0),
                        .layer = Layer::Trails});
    } else if (boosting) {
        particles_.add({.art = &context_.art("dust"),
                        .place = mix(middle_, near, 0.35) - direction(slope_) * 24.0,
                        .drift = velocity_ * 0.5,
                        .life = 0.3s,
                        .from = 44_px,
                        .to = 14_px,
                        .angle = degrees(random_.between(0.0, 360.0)),
                        .paint = {.tint = mix(kFlame, palette::kGold, random_.unit())},
                        .layer = Layer::Trails});
    }
    leaveGradeTrail(hero);
    if (grounded_ && hero.pose == Pose::Ball && random_.chance(0.6)) {
        kickDust(feet_, 1, 22_px);
    }
}

void Effects::react(const Event& event) {
    std::visit([this](const auto& happening) { on(happening); }, event);
}

void Effects::scatter(const Fan& fan, const Particle& model) {
    for (int index = 0; index < fan.count; ++index) {
        const double along = (index + random_.between(0.15, 0.85)) / fan.count - 0.5;
        Particle particle = model;
        particle.burst = direction(fan.middle + fan.width * along) *
                         (fan.speed.value * random_.between(0.55, 1.0));
        particle.life = model.life * random_.between(0.8, 1.15);
        particle.angle = model.turn * random_.unit();
        particle.turn = model.turn * random_.between(-1.0, 1.0);
        particles_.add(particle);
    }
}

void Effects::kickDust(Vec2 feet, int puffs, Px size) {
    scatter({puffs, Speed{puffs > 1 ? 260.0 : 110.0}, slope_ - degrees(puffs > 1 ? 90.0 : 140.0),
             degrees(puffs > 1 ? 200.0 : 50.0)},
            {.art = &context_.art("dust"),
             .place = feet + rotated({-8.0, -7.0}, slope_),
             .drag = 0.14s,
             .drift = velocity_ * 0.25,
             .life = 0.36s,
             .from = size * 0.55,
             .to = size,
             .solid = 0.35,
             .layer = Layer::Trails});
}

void Effects::twinkle(Vec2 place, int stars, Speed speed, Colour colour) {
    scatter({stars, speed}, {.art = &context_.art("spark"),
                             .place = place,
                             .drag = 0.18s,
                             .drift = velocity_ * 0.6,
                             .life = 0.5s,
                             .from = 32_px,
                             .to = 14_px,
                             .turn = degrees(140.0),
                             .paint = {.tint = colour}});
}

void Effects::flare(Vec2 place, Px size, Colour colour) {
    if (!context_.presentation.reducedMotion) {
        particles_.add({.art = &context_.art("glow"),
                        .place = place,
                        .drift = velocity_ * 0.6,
                        .life = 0.13s,
                        .from = size * 0.7,
                        .to = size,
                        .paint = {.tint = colour, .glows = true},
                        .solid = 0.0});
    }
}

void Effects::flash(Colour colour) {
    flashed_.mark(now_);
    flashColour_ = colour;
}

void Effects::paintRays() const {
    const double share = transformed_.progress(now_, kRaysTime);
    if (share >= 1.0 || context_.presentation.reducedMotion) {
        return;
    }
    const Colour light = rgb(0xFFEE99).faded(1.6 * (1.0 - share));
    const double reach = 620.0 * easeOut(share * 2.0);
    for (int ray = 0; ray < kRays; ++ray) {
        const Radians angle = degrees(360.0 * ray / kRays + 50.0 * share);
        context_.canvas.triangle(
            {middle_, light}, {middle_ + direction(angle) * reach, light.faded(0.0)},
            {middle_ + direction(angle + degrees(13.0)) * reach, light.faded(0.0)});
    }
}

void Effects::paintFlash() const {
    const double left = flashed_.left(now_, kFlashTime);
    if (left > 0.0 && !context_.presentation.reducedMotion) {
        Canvas& canvas = context_.canvas;
        canvas.setTransform({});
        canvas.fill({0.0, 0.0, canvas.size().x, canvas.size().y}, flashColour_.faded(left * left));
    }
}

}  // namespace qd::render
