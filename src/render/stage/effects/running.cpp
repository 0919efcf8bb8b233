// The part of `Effects` that shows his moves and crashes, and what he picks up.

#include <algorithm>

#include "core/language/translation.hpp"
#include "render/hud/style.hpp"
#include "render/stage/effects/effects.hpp"
#include "render/stage/move_look.hpp"

namespace qd::render {
namespace {

constexpr int kMostScatteredRings = 20;

}  // namespace

void Effects::on(const KeyRight& /*event*/) {
    if (grounded_) {
        kickDust(feet_, 1, 28_px);
    }
}

void Effects::on(const ActionBegan& event) {
    const MoveLook look = lookOf(event.kind);
    kickDust(event.place, look.dustPuffs, look.dustSize);
    if (look.groundWave > 0_px) {
        particles_.add(
            Shockwave{.place = event.place, .radius = look.groundWave, .colour = palette::kLime});
    }
    if (look.bodyWave > 0_px) {
        particles_.add(Shockwave{.place = middle_, .drift = velocity_, .radius = look.bodyWave});
    }
}

void Effects::on(const Landed& event) {
    kickDust(event.place, 4, 32_px);
}

void Effects::on(const Crashed& event) {
    velocity_ = {};
    const Colour colour = event.shielded ? palette::kSky : palette::kWhite;
    particles_.add(Shockwave{.place = middle_, .radius = 110_px, .width = 14_px, .colour = colour});
    scatter({5, Speed{480.0}}, {.art = &context_.art("star"),
                                .place = middle_,
                                .drag = 0.16s,
                                .life = 0.55s,
                                .from = 32_px,
                                .to = 20_px,
                                .turn = degrees(260.0),
                                .paint = {.tint = colour}});
    scatter({std::min(event.scattered.value, kMostScatteredRings), Speed{820.0}, degrees(-90.0),
             degrees(170.0)},
            {.art = &context_.art("ring"),
             .place = middle_,
             .drag = 0.7s,
             .gravity = 900.0,
             .life = 1.05s,
             .from = 30_px,
             .to = 30_px,
             .solid = 0.7,
             .playings = 4.0});
}

void Effects::on(const ObstacleBroken& event) {
    const bool wooden = event.kind.text == "crate";
    const Vec2 centre = event.place - Vec2{0.0, 26.0};
    flare(centre, 120_px, palette::kWhite);
    kickDust(event.place, 3, 44_px);
    scatter({9, Speed{620.0}, degrees(-70.0), degrees(150.0)},
            {.art = &context_.art(wooden ? "splinter" : "pebble"),
             .place = centre,
             .drag = 0.5s,
             .drift = velocity_ * 0.6,
             .gravity = 1400.0,
             .life = 0.62s,
             .from = wooden ? 28_px : 17_px,
             .to = wooden ? 24_px : 14_px,
             .turn = degrees(700.0),
             .solid = 0.75});
}

void Effects::on(const LifeGained& /*event*/) {
    twinkle(middle_, 8, Speed{520.0}, palette::kLime);
    particles_.add(PopUp{tr("EXTRA LIFE!"), middle_ - Vec2{0.0, 90.0}, velocity_, palette::kLime});
}

void Effects::on(const ComboRose& event) {
    particles_.add(PopUp{tr("COMBO ×{tier}", {{"tier", event.tier}}), middle_ - Vec2{40.0, 60.0},
                         velocity_ * 0.9, palette::kWhite});
}

void Effects::on(const CheckpointPassed& event) {
    const Vec2 top = event.place - Vec2{0.0, 80.0};
    twinkle(top, 9, Speed{520.0}, palette::kGold);
    particles_.add(Shockwave{
        .place = top, .drift = velocity_ * 0.3, .radius = 90_px, .colour = palette::kTeal});
}

void Effects::on(const RingTaken& event) {
    scatter({3, Speed{210.0}}, {.art = &context_.art("spark"),
                                .place = event.place,
                                .drag = 0.15s,
                                .drift = velocity_ * 0.35 - Vec2{0.0, 70.0},
                                .life = 0.36s,
                                .from = 28_px,
                                .to = 9_px,
                                .turn = degrees(90.0),
                                .paint = {.tint = rgb(0xFFF0A0)}});
}

void Effects::on(const EmeraldWon& event) {
    twinkle(event.place, 10, Speed{620.0}, kEmeraldGreen);
    particles_.add(Shockwave{
        .place = event.place, .drift = velocity_ * 0.8, .radius = 120_px, .colour = kEmeraldGreen});
}

void Effects::on(const SuperBegan& /*event*/) {
    transformed_.mark(now_);
    flash(rgb(0xFFF6C8).faded(0.85));
    for (const int wave : {0, 1, 2}) {
        particles_.add(Shockwave{.place = middle_,
                                 .drift = velocity_,
                                 .radius = Px{620.0 - 150.0 * wave},
                                 .width = 26_px,
                                 .colour = wave == 1 ? palette::kWhite : palette::kGold,
                                 .life = 0.7s,
                                 .born = 0.13s * wave});
    }
    // The emeralds are spent: they fly from him in a wheel.
    for (int gem = 0; gem < kAllEmeralds; ++gem) {
        particles_.add({.art = &context_.art("emerald", std::to_string(gem + 1)),
                        .place = middle_,
                        .burst = direction(degrees(360.0 * gem / kAllEmeralds - 90.0)) * 620.0,
                        .drag = 0.3s,
                        .drift = velocity_,
                        .life = 1.0s,
                        .from = 24_px,
                        .to = 48_px,
                        .solid = 0.7});
    }
    twinkle(middle_, 16, Speed{1500.0}, palette::kGold);
}

void Effects::on(const SuperEnded& /*event*/) {
    twinkle(middle_, 10, Speed{480.0}, palette::kGold);
}

}  // namespace qd::render
