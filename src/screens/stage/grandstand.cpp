#include "screens/stage/grandstand.hpp"

namespace qd::screens::stage {

void drawGrandstand(rides::Sketch& sketch, Px at, rides::Lot lot, Px lift) {
    using rides::Lot;

    const Vec2 foot = sketch.at(at, lift) + Vec2{0.0, 6.0};
    const Vec2 next = sketch.at(at + 260_px, lift) + Vec2{0.0, 6.0};
    sketch.bunting(foot + Vec2{0.0, -196.0}, next + Vec2{0.0, -196.0}, lot);
    for (const Vec2 pole : {foot, next}) {
        sketch.sprite(
            {.name = "race-flag",
             .place = still(pole),
             .scale = 1.35,
             .stretch = {(pole == foot ? 1.0 : -1.0) * (1.0 + 0.06 * sketch.wave(1.6, lot.dice())),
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
}

}  // namespace qd::screens::stage
