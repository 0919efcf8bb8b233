#include "run/set_pieces/rides/collapse.hpp"

#include <algorithm>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::CollapseRule;

constexpr Px kPlank = 46_px;
constexpr Px kPierBay = kPlank * 4.0;
constexpr double kSeaBelowPier = 92.0;
/// From the hero back to the last plank.
constexpr Px kBreakAtBay = 170_px;
constexpr Px kBreakAtHeels = 84_px;
constexpr Seconds kPlankFall{0.42};
constexpr Colour kPierPaint = rgb(0xF4F7FF);
constexpr Colour kPierShade = rgb(0x5B4A78);
constexpr Colour kPile = rgb(0x8E5A3A);

class CollapsePicture final : public RidePicture {
public:
    CollapsePicture() : RidePicture{SetPiece::Collapse} {}

private:
    Text cheer(int /*wins*/) const override { return tr("DING DONG!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<CollapseRule>(run);
        watch(rule, moment.time.current);
        nearness_ = approach(nearness_, rule.nearness(), kTick, 0.15s);
        Px wanted = run.world.player.distance() - mix(kBreakAtBay, kBreakAtHeels, nearness_);
        if (const auto word = run.course.firstWith(run::Cue::Waiting)) {
            wanted = std::min(
                wanted, run.course[*word].takeOff - CollapseRule::kShortKnockBack - kBreakAtHeels);
        }
        if (moment.cut) {
            break_ = kPlank * std::floor(wanted / kPlank);
        }
        for (; break_ + kPlank < wanted; break_ += kPlank) {
            if (span() && span()->contains(break_)) {
                dropPlank(run.world, moment.time.current);
            }
        }
        return rule;
    }

    void dropPlank(const world::World& world, Seconds now) {
        const Lot lot{std::llround(break_ / kPlank)};
        const Vec2 from = world.placeOf({break_ + kPlank / 2.0});
        const Vec2 wind = velocityOf(world) * 0.75;
        debris().add({.name = "pier-plank-cracked",
                      .from = from,
                      .velocity = wind + Vec2{0.0, lot.between(-150.0, -30.0)},
                      .gravity = 1500.0,
                      .born = now,
                      .life = kPlankFall + 0.08s,
                      .spin = degrees(lot.between(-420.0, -120.0, 1))});
        if (lot.isEvery(1 + static_cast<int>(wind.x / 220.0))) {
            debris().add(
                {.name = "pier-splash",
                 .from = from + wind * kPlankFall.count() + Vec2{0.0, kSeaBelowPier + 14.0},
                 .velocity = wind + Vec2{0.0, -110.0},
                 .gravity = 620.0,
                 .born = now + kPlankFall * 0.8,
                 .life = 0.45s,
                 .scale = lot.between(0.8, 1.2, 2)});
        }
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        sketch.frame({30.0, -48.0});
        sketch.clearGround();
        sketch.dropLand(0.2, 520_px);
        const Span standing{std::max(break_, sketch.span().from), sketch.span().to};
        if (sketch.span().contains(break_)) {
            // They have gone down with their planks.
            std::erase_if(sketch.scene().obstacles, [&](const ThingView& thing) {
                return thing.place.current.x < sketch.at(break_).x;
            });
        }
        drawFurniture(sketch, standing);
        drawBells(ruleIn<CollapseRule>(run), sketch, standing);
        drawLegs(sketch, standing);
        drawPlanks(sketch, standing);
        drawSurf(sketch);
        drawSea(sketch);
    }

    static void drawFurniture(Sketch& sketch, Span standing) {
        sketch.forEach(kPierBay * 5.0, [&](Px at, Lot lot) {
            // A hut slides off the end, and sinks.
            const double gone = std::clamp((standing.from - at + 30_px) / 130_px, 0.0, 1.0);
            if (!sketch.isOverPit(at) && gone < 1.0 && at + 80_px < standing.to) {
                sketch.sprite({.name = "pier-hut",
                               .variant = lot.isEvery(2) ? "1"sv : "2"sv,
                               .place = still(sketch.at(at, -170_px * gone * gone)),
                               .angle = degrees(-50.0 * gone),
                               .scale = 1.15,
                               .tint = rgb(0xE6F0FF).faded(4.0 * (1.0 - gone))});
            }
        });
        for (const Px height : {46_px, 24_px}) {
            sketch.rail(standing, height, 6.0, kPierShade.faded(0.55));
            sketch.rail(standing, height, 3.5, kPierPaint);
        }
        sketch.forEach(kPierBay / 2.0, [&](Px at, Lot /*lot*/) {
            if (standing.contains(at) && !sketch.isOverPit(at)) {
                const Place top = still(sketch.at(at + 4_px, 52_px));
                sketch.box(top, {-4.0, -1.0, 8.0, 53.0}, kPierShade.faded(0.55));
                sketch.box(top, {-2.5, 0.0, 5.0, 52.0}, kPierPaint);
            }
        });
    }

    void drawBells(const CollapseRule& rule, Sketch& sketch, Span standing) const {
        using run::rides::Outcome;
        for (std::size_t index = 0; index < rule.stations().size(); ++index) {
            const run::rides::Station& bell = rule.stations()[index];
            if (!bell.distance || !standing.contains(*bell.distance - 34_px)) {
                continue;
            }
            const Place foot = still(sketch.at(*bell.distance));
            const double age = (sketch.now() - settledAt(index)).count();
            const double swing = bell.outcome == Outcome::Won ? 42.0 * std::exp(-age / 2.0) : 4.0;
            sketch.sprite({.name = "pier-gallows", .place = foot});
            sketch.sprite(
                {.name = "pier-bell",
                 .place = foot + Vec2{-4.0, -167.0},
                 .angle = degrees(swing * sketch.wave(2.2, 0.0)),
                 .scale = 1.2,
                 .tint = bell.outcome == Outcome::Lost ? rgb(0x8088A8) : palette::kWhite});
        }
    }

    static void drawLegs(Sketch& sketch, Span standing) {
        sketch.forEach(kPierBay, [&](Px at, Lot lot) {
            const Place head = still(sketch.at(at + kPlank / 2.0, -16_px));
            const Place foot = head + Vec2{0.0, kSeaBelowPier};
            if (!standing.contains(at) || sketch.isOverPit(at + kPlank / 2.0)) {
                sketch.beam(foot + Vec2{lot.between(-14.0, 6.0), lot.between(-62.0, -36.0, 1)},
                            foot, 15.0, kPile);
                return;
            }
            if (!sketch.isOverPit(at + kPierBay) && standing.contains(at + kPierBay)) {
                const Vec2 across = sketch.at(at + kPierBay) - sketch.at(at);
                sketch.cord(head, foot + across, 6.0, kPierShade);
                sketch.cord(foot, head + across, 6.0, kPierShade);
            }
            sketch.beam(head, foot, 15.0, kPile);
            sketch.box(foot, {-7.5, -34.0, 15.0, 20.0}, rgb(0x2FA57C));
            if (lot.isEvery(3)) {
                sketch.sprite({.name = "pier-buoy", .place = head + Vec2{0.0, 26.0}});
            }
        });
    }

    void drawPlanks(Sketch& sketch, Span standing) const {
        // The cracks are under his feet just when the rule says that they are.
        const Px cracksEnd =
            sketch.world().player.distance() + 260_px * (nearness_ - CollapseRule::kCracksReachHim);
        if (standing.from > break_) {
            // From the shore to the first whole plank.
            sketch.band({standing.from, std::min(standing.from + kPlank, standing.to)}, 0_px,
                        -17_px, rgb(0xF8CF8A), kPile);
        }
        sketch.forEach(kPlank, [&](Px at, Lot lot) {
            const Px middle = at + kPlank / 2.0;
            if (at < standing.from - 1_px || sketch.isOverPit(middle)) {
                return;
            }
            const double loose = 1.0 - std::min(1.0, (at - break_) / (kPlank * 2.0));
            const bool cracked = middle < cracksEnd || loose > 0.25;
            sketch.sprite({.name = cracked ? "pier-plank-cracked"sv : "pier-plank"sv,
                           .place = still(sketch.at(middle, -7_px * loose * loose)),
                           .angle = sketch.slopeAt(middle) +
                                    degrees(-14.0 * loose +
                                            (cracked ? 3.0 * sketch.wave(7.0, lot.dice()) : 0.0)),
                           .tint = cracked ? rgb(0xFFC4B0) : palette::kWhite});
        });
    }

    /// A rush's wave stands on the sea, and not on planks that are gone.
    static void drawSurf(Sketch& sketch) {
        auto& chaser = sketch.scene().stage->chaser;
        if (chaser && sketch.isAboard()) {
            const Motion<Px> gap = chaser->gap;
            sketch.sprite({.name = "chaser-surf",
                           .place = sketch.behindHero(0_px, Px{-kSeaBelowPier - 16.0}) +
                                    Place{{-gap.previous.value, 0.0}, {-gap.current.value, 0.0}},
                           .scale = chaser->scale * 1.12});
            chaser.reset();
        }
    }

    static void drawSea(Sketch& sketch) {
        const Span span = sketch.span();
        constexpr Px kSwell = 120_px;
        for (Px from = span.from; from < span.to; from += kSwell) {
            const Vec2 left = sketch.at(from) + Vec2{0.0, kSeaBelowPier};
            const Vec2 right =
                sketch.at(std::min(from + kSwell, span.to)) + Vec2{0.0, kSeaBelowPier};
            const Vec2 deep{0.0, 900.0};
            sketch.slab({}, {left, right, right + deep, left + deep}, rgb(0x1C9BE4), rgb(0x0A1E78));
        }
        sketch.forEach(kPierBay / 2.0, [&](Px at, Lot lot) {
            sketch.sprite({.name = "pier-foam",
                           .place = still(sketch.at(at) + Vec2{0.0, kSeaBelowPier}) +
                                    sketch.sway({8.0, 2.0}, 0.5, lot.dice())});
        });
    }

    /// The back of the last plank.
    Px break_;
    double nearness_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> collapsePicture() {
    return std::make_unique<CollapsePicture>();
}

}  // namespace qd::screens::stage::rides
