// The part of `Effects` that shows a fight.
#include <algorithm>

#include "render/stage/effects/effects.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

void Effects::on(const ShotFired& event) {
    flare(event.place, 56_px, palette::kGold);
}

void Effects::on(const EnemyHit& event) {
    flare(event.place, 80_px, palette::kWhite);
    scatter({4, Speed{520.0}}, {.art = &context_.art("spark"),
                                .place = event.place,
                                .drag = 0.1s,
                                .drift = velocity_ * 0.3,
                                .life = 0.24s,
                                .from = 28_px,
                                .to = 10_px,
                                .turn = degrees(90.0),
                                .paint = {.tint = palette::kGold}});
}

void Effects::on(const Exploded& event) {
    const Vec2 drift = velocity_ * 0.4;
    const Px across = event.radius * 2.0;
    scatter({4, event.radius * 1.0 / Seconds{0.22}}, {.art = &context_.art("smoke"),
                                                      .place = event.place,
                                                      .drift = drift - Vec2{0.0, 50.0},
                                                      .life = 0.65s,
                                                      .from = across * 0.3,
                                                      .to = Px{std::min(across.value * 0.5, 90.0)},
                                                      .turn = degrees(60.0),
                                                      .solid = 0.3,
                                                      .layer = Layer::Trails});
    const Animation& fire = context_.art("explosion");
    particles_.add({.art = &fire,
                    .place = event.place,
                    .drift = drift,
                    .life = Seconds{static_cast<double>(fire.frames.size()) / 20.0},
                    .from = across * 1.2,
                    .to = across * 1.35,
                    .solid = 0.85});
    particles_.add(Shockwave{.place = event.place,
                             .drift = drift,
                             .radius = event.radius * 1.9,
                             .colour = rgb(0xFFF0A0),
                             .life = 0.28s});
}

void Effects::on(const EnemyDestroyed& event) {
    scatter({5, Speed{560.0}, degrees(-80.0), degrees(160.0)}, {.art = &context_.art("pebble"),
                                                                .place = event.place,
                                                                .drag = 0.5s,
                                                                .drift = velocity_ * 0.5,
                                                                .gravity = 1400.0,
                                                                .life = 0.6s,
                                                                .from = 15_px,
                                                                .to = 12_px,
                                                                .turn = degrees(600.0),
                                                                .paint = {.tint = palette::kLilac},
                                                                .solid = 0.75});
    if (event.points.value > 0) {
        particles_.add(PopUp{Text{Caption{}.add(U"+").whole(event.points.value).text()},
                             event.place - Vec2{0.0, 50.0}, velocity_ * 0.75});
    }
}

void Effects::on(const PowerUpTaken& event) {
    twinkle(event.place, 8, Speed{520.0}, palette::kSky);
}

void Effects::on(const BoostBegan& /*event*/) {
    twinkle(middle_, 8, Speed{600.0}, kFlame);
    particles_.add(Shockwave{
        .place = middle_, .drift = velocity_, .radius = 170_px, .width = 20_px, .colour = kFlame});
}

void Effects::on(const BombBlown& /*event*/) {
    flash(palette::kWhite.faded(0.7));
    for (const int wave : {0, 1}) {
        particles_.add(Shockwave{.place = middle_,
                                 .drift = velocity_,
                                 .radius = 1300_px,
                                 .width = wave == 0 ? 50_px : 22_px,
                                 .colour = wave == 0 ? palette::kLilac : palette::kWhite,
                                 .life = 0.8s,
                                 .born = 0.07s * wave});
    }
}

void Effects::on(const BossDefeated& /*event*/) {
    flash(palette::kWhite.faded(0.55));
    scatter({16, Speed{1100.0}, degrees(-70.0), degrees(120.0)}, {.art = &context_.art("star"),
                                                                  .place = middle_,
                                                                  .drag = 0.5s,
                                                                  .drift = velocity_,
                                                                  .gravity = 500.0,
                                                                  .life = 1.2s,
                                                                  .from = 20_px,
                                                                  .to = 30_px,
                                                                  .turn = degrees(500.0),
                                                                  .solid = 0.7});
}

}  // namespace qd::render
