// The part of `Effects` that shows grades, and what rushes, banks and dares pay.
#include <algorithm>
#include <utility>

#include "core/language/translation.hpp"
#include "render/stage/effects/effects.hpp"

namespace qd::render {

void Effects::announce(Text text, Colour colour) {
    particles_.add(PopUp{std::move(text), middle_ + Vec2{210.0, -70.0}, velocity_ * 0.9, colour});
}

void Effects::leaveGradeTrail(const HeroView& hero) {
    if (hero.scrapes) {
        scatter({context_.presentation.reducedMotion ? 1 : 4, Speed{620.0}, slope_ - degrees(150.0),
                 degrees(70.0)},
                {.art = &context_.art("spark"),
                 .place = feet_,
                 .drag = 0.2s,
                 .drift = velocity_ * 0.5,
                 .gravity = 900.0,
                 .life = 0.32s,
                 .from = 30_px,
                 .to = 10_px,
                 .turn = degrees(200.0),
                 .paint = {.tint = mix(kFlame, palette::kGold, random_.unit())}});
    } else if (hero.trick) {
        scatter({1, Speed{120.0}}, {.art = &context_.art("star"),
                                    .place = middle_,
                                    .drift = velocity_ * 0.2,
                                    .life = 0.45s,
                                    .from = 24_px,
                                    .to = 10_px,
                                    .turn = degrees(200.0),
                                    .paint = {.tint = palette::kGold},
                                    .layer = Layer::Trails});
    }
}

void Effects::on(const WordDone& event) {
    if (event.grade == Grade::Perfect) {
        twinkle(middle_, std::min(2 + event.chain, 8), Speed{420.0}, palette::kGold);
    } else if (event.grade == Grade::Close) {
        twinkle(feet_, 6, Speed{520.0}, kFlame);
    }
}

void Effects::on(const RushEnded& event) {
    if (!event.cleared) {
        return;
    }
    announce(tr("ESCAPED! +{points}", {{"points", event.points.value}}), palette::kGold);
    twinkle(middle_, 14, Speed{1000.0}, palette::kGold);
    particles_.add(Shockwave{.place = middle_,
                             .drift = velocity_,
                             .radius = 220_px,
                             .width = 18_px,
                             .colour = palette::kGold});
}

void Effects::on(const RingsBanked& event) {
    if (event.rings.value == 0) {
        return;
    }
    announce(tr("BANKED! +{points}", {{"points", event.points.value}}), palette::kGold);
    // A narrow fountain, unlike the spill of a crash.
    scatter({std::min(event.rings.value, 12), Speed{1100.0}, degrees(-110.0), degrees(30.0)},
            {.art = &context_.art("ring"),
             .place = middle_,
             .drag = 0.5s,
             .drift = velocity_,
             .life = 0.7s,
             .from = 30_px,
             .to = 16_px,
             .playings = 3.0});
}

void Effects::on(const SetPiecePlayed& event) {
    if (event.won) {
        twinkle(event.place, 8, Speed{480.0}, palette::kGold);
    }
}

void Effects::on(const DareEnded& event) {
    if (event.won) {
        announce(tr("DARE WON!"), palette::kLime);
        twinkle(middle_, 12, Speed{800.0}, palette::kLime);
        return;
    }
    announce(tr("WHOOPS!"), palette::kPink);
    kickDust(feet_, 5, 48_px);
    scatter({8, Speed{380.0}, degrees(90.0), degrees(170.0)}, {.art = &context_.art("splinter"),
                                                               .place = feet_,
                                                               .drift = velocity_ * 0.6,
                                                               .gravity = 1400.0,
                                                               .life = 0.6s,
                                                               .from = 30_px,
                                                               .to = 26_px,
                                                               .turn = degrees(600.0),
                                                               .solid = 0.75});
}

}  // namespace qd::render
