#include "run/set_pieces/rides/ledge.hpp"

#include <algorithm>
#include <utility>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::LedgeRule;

constexpr Px kCliffColumn = 150_px;
constexpr Seconds kHoistTime{0.35};
constexpr Seconds kHandTap{0.12};
constexpr Colour kLeftGlove = rgb(0xFF8445);
constexpr Colour kRightGlove = rgb(0xA5F04E);
constexpr std::array kCliffTones{rgb(0x3F5AA8), rgb(0x4F70BE), rgb(0x384E9A), rgb(0x4866B4),
                                 rgb(0x5C84CC)};

/// Crags, with now and then a notch that shows how high up he is.
double cliffHeight(Lot column) {
    constexpr std::array kProfile{150.0, 330.0, 520.0, 900.0, 900.0, 900.0, 900.0,
                                  900.0, 560.0, 400.0, 310.0, 180.0, 120.0};
    return column.of(kProfile) + column.between(-20.0, 20.0);
}

void drawCliffColumn(Sketch& sketch, Px at, Lot lot) {
    constexpr int kCourses = 4;
    const auto corner = [&](int side, int course) {
        const Lot column{lot.number + side};
        const Vec2 foot = sketch.at(at + kCliffColumn * side);
        if (course < 0) {
            return foot + Vec2{0.0, column.between(26.0, 84.0, 9)};
        }
        const double height =
            std::min(cliffHeight(column), 125.0 * course * (course < kCourses ? 1.0 : 9.0));
        const bool inside = course > 0 && height < cliffHeight(column);
        return foot + Vec2{inside ? column.between(-36.0, 36.0, course) : 0.0,
                           (inside ? column.between(-30.0, 0.0, course + 4) : 0.0) - height};
    };
    for (int course = -1; course < kCourses; ++course) {
        const auto tone = [&](int half) {
            const Lot facet{std::llround(lot.dice(12 + course * 2 + half) * 100.0)};
            return course < 0 ? mix(facet.of(kCliffTones), rgb(0x2B3480), 0.5)
                              : facet.of(kCliffTones);
        };
        const Vec2 low = corner(0, course);
        const Vec2 high = corner(1, course + 1);
        sketch.slab({}, {low, corner(1, course), high, high}, tone(0), tone(0));
        sketch.slab({}, {low, corner(0, course + 1), high, high}, tone(1), tone(1));
    }
    sketch.cord(still(corner(0, kCourses)), still(corner(1, kCourses)), 12.0, palette::kWhite);
    sketch.cord(still(corner(0, -1)), still(corner(1, -1)), 3.0, rgb(0x2B3480));
}

void drawCliff(Sketch& sketch) {
    sketch.forEachFar(0.4, 310_px, [&](const Place& row, Lot lot) {
        sketch.sprite({.name = "sky-cloud",
                       .place = row + Vec2{0.0, lot.between(180.0, 215.0)},
                       .scale = lot.between(0.8, 1.2, 1),
                       .tint = rgb(0xF0FAFF).faded(sketch.presence())});
    });
    sketch.forEach(kCliffColumn, [&](Px at, Lot lot) { drawCliffColumn(sketch, at, lot); });
    sketch.forEach(kCliffColumn, [&](Px at, Lot lot) {
        if (lot.number % 13 == 5) {
            sketch.sprite({.name = "ledge-goat", .place = still(sketch.at(at, 215_px))});
        }
        // A hand line, from peg to peg.
        const Place peg = still(sketch.at(at, 74_px));
        const Place sag = still(sketch.at(at + kCliffColumn / 2.0, 62_px));
        sketch.cord(peg, sag, 3.0, rgb(0xFFD98A));
        sketch.cord(sag, still(sketch.at(at + kCliffColumn, 74_px)), 3.0, rgb(0xFFD98A));
        sketch.box(peg, {-4.0, -5.0, 8.0, 10.0}, rgb(0x2B3480));
        if (!sketch.isOverPit(at - 40_px) && !sketch.isOverPit(at + 40_px)) {
            sketch.sprite({.name = "ledge-icicles",
                           .place = still(sketch.at(at, -16_px)),
                           .stretch = {lot.isEvery(2) ? 1.0 : -1.0, lot.between(0.5, 1.0, 2)}});
        }
    });
    sketch.rail(sketch.span(), -9_px, 22.0, palette::kOutline);
    sketch.band(sketch.span(), 0_px, -18_px, palette::kWhite, rgb(0xB9DBFA));
    // A gap is dark, or the cliff behind it would pass for the ledge.
    for (const world::Obstacle& pit : sketch.world().obstacles) {
        if (pit.spec->isSunken() && sketch.span().contains(pit.distance)) {
            const world::Box box = pit.hitbox();
            sketch.slab({},
                        {sketch.at(box.back), sketch.at(box.front), sketch.at(box.front, -90_px),
                         sketch.at(box.back, -90_px)},
                        rgb(0x10133F), rgb(0x10133F).faded(0.0));
        }
    }
}

class LedgePicture final : public RidePicture {
public:
    LedgePicture() : RidePicture{SetPiece::Ledge} {}

private:
    Text cheer(int /*wins*/) const override { return tr("FLAG UP!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<LedgeRule>(run);
        watch(rule, moment.time.current);
        if (std::exchange(typed_, run.matcher.advanced()) != run.matcher.advanced()) {
            tappedAt_ = moment.time.current;
        }
        const WordNumber word = run.matcher.current();
        if (run.course.words().has(word) && run.course[word].plan.part != nullptr) {
            words_ = run.course[word].plan.part->words;
        }
        return rule;
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        sketch.frame({0.0, -52.0});
        sketch.clearGround();
        sketch.dropLand(0.035, 230_px);
        drawCliff(sketch);
        drawFlags(ruleIn<LedgeRule>(run), sketch);
        if (words_ == run::WordKind::LeftHand || words_ == run::WordKind::RightHand) {
            sketch.on(RideLayer::BeforeHero);
            drawHands(sketch, words_ == run::WordKind::LeftHand);
        }
    }

    void drawFlags(const LedgeRule& rule, Sketch& sketch) const {
        for (std::size_t index = 0; index < rule.stations().size(); ++index) {
            const run::rides::Station& pole = rule.stations()[index];
            if (!pole.distance || !sketch.span().contains(*pole.distance)) {
                continue;
            }
            const Place foot = still(sketch.at(*pole.distance));
            const bool won = pole.outcome == run::rides::Outcome::Won;
            const double hoisted =
                sketch.isCalm() ? 1.0 : smoothStep((sketch.now() - settledAt(index)) / kHoistTime);
            const double up = won ? hoisted : 0.0;
            sketch.sprite({.name = "ledge-flag",
                           .place = foot + Vec2{0.0, mix(-62.0, -168.0, up)},
                           .scale = mix(0.8, 1.4, up),
                           .stretch = {mix(0.4, 1.0 + 0.07 * sketch.wave(2.0, 0.0), up), 1.0},
                           .tint = pole.outcome == run::rides::Outcome::Lost ? palette::kMuted
                                                                             : palette::kError});
            sketch.sprite({.name = "ledge-pole", .place = foot, .scale = 1.35});
        }
    }

    void drawHands(Sketch& sketch, bool left) const {
        const double zoom = sketch.scene().stage->camera.zoom.current;
        const Vec2 middle{-500.0, -110.0};
        const double tap =
            sketch.isCalm() ? 0.0 : std::max(0.0, 1.0 - (sketch.now() - tappedAt_) / kHandTap);
        const Colour colour = left ? kLeftGlove : kRightGlove;
        for (const double side : {-1.0, 1.0}) {
            const bool works = (side < 0.0) == left;
            sketch.sprite(
                {.name = "ledge-hand",
                 .place = sketch.inWindow(middle + Vec2{48.0 * side, works ? 6.0 * tap : 10.0}),
                 .scale = (works ? 1.25 : 0.85) / zoom,
                 .stretch = {-side, 1.0},
                 .tint = works ? colour : palette::kMuted.faded(0.6)});
        }
        sketch.words({.text = left ? tr("LEFT HAND") : tr("RIGHT HAND"),
                      .place = sketch.inWindow(middle + Vec2{0.0, 76.0}),
                      .size = 26.0 / zoom,
                      .colour = colour,
                      .maxWidth = 240.0 / zoom});
    }

    run::WordKind words_{};
    Chars typed_;
    Seconds tappedAt_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> ledgePicture() {
    return std::make_unique<LedgePicture>();
}

}  // namespace qd::screens::stage::rides
