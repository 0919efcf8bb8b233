#include "run/set_pieces/rides/press.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::PressRule;
using run::rides::Proof;

constexpr Px kPressGap = 190_px;
/// About the trolley's wheels.
constexpr Rect kProofArea{-84.0, -142.0, 168.0, 104.0};
constexpr double kStampRest = 190.0;
constexpr Seconds kStampFall{0.05};
constexpr Seconds kStampRise{0.24};
/// A finished proof lies on the bed for this long, unless the next word comes sooner.
constexpr Seconds kProofDries{0.7};
constexpr Seconds kPosterFlight{0.5};
constexpr std::size_t kMostPosters = 4;
constexpr Colour kPaper = rgb(0xFFFBEE);
constexpr Colour kPressInk = rgb(0x3A2470);
constexpr Colour kBrass = rgb(0xF0B040);

void drawPrintHall(Sketch& sketch) {
    sketch.wall(rgb(0x4B3590), rgb(0x8A5CB0));
    sketch.clip(true);
    sketch.forEachFar(0.2, 340_px, [&](const Place& row, Lot /*lot*/) {
        const Colour frame = rgb(0x3F2A7C);
        sketch.box(row, {-78.0, -250.0, 156.0, 310.0}, frame);
        sketch.box(row, {-70.0, -242.0, 140.0, 294.0}, rgb(0x8E7AD8), rgb(0xE8A0C0));
        sketch.box(row, {-3.0, -242.0, 6.0, 294.0}, frame);
        for (const double bar : {-170.0, -96.0, -22.0}) {
            sketch.box(row, {-70.0, bar, 140.0, 6.0}, frame);
        }
    });
    sketch.forEachFar(0.5, 480_px, [&](const Place& row, Lot lot) {
        // In outline, so that none is taken for an enemy.
        const Colour dim = rgb(0x56399A);
        const Place face = row + Vec2{0.0, 30.0} + sketch.sway({0.0, 34.0}, 0.7, lot.dice());
        sketch.box(face, {-7.0, -900.0, 14.0, 830.0}, dim);
        sketch.shape(face, {Vec2{-30.0, -74.0}, {30.0, -74.0}, {62.0, -44.0}, {-62.0, -44.0}}, dim);
        sketch.box(face, {-62.0, -45.0, 124.0, 36.0}, dim);
        sketch.box(face, {-54.0, -9.0, 108.0, 9.0}, rgb(0x432C80));
        sketch.box(row, {-72.0, 64.0, 144.0, 8.0}, rgb(0xA890D0));
        sketch.box(row, {-64.0, 72.0, 128.0, 500.0}, rgb(0x54388E));
    });
    sketch.clip(false);
}

void drawPaperBelt(Sketch& sketch) {
    const Span span = sketch.span();
    sketch.band(span, -20_px, -900_px, rgb(0x3A2458), palette::kOutline);
    sketch.forEach(92_px, [&](Px at, Lot /*lot*/) {
        if (!sketch.isOverPit(at)) {
            sketch.sprite({.name = "copier-roller",
                           .place = still(sketch.at(at, -46_px)),
                           .angle = {sketch.isCalm() ? 0.0 : sketch.now().count() * 3.0}});
        }
    });
    sketch.rail(span, -14_px, 32.0, palette::kOutline);
    sketch.band(span, 0_px, -28_px, kPaper, rgb(0xEADFC8));
    // Small print.
    sketch.forEach(64_px, [&](Px at, Lot lot) {
        for (const int line : {0, 1}) {
            const Px height = -8_px - 9_px * line;
            sketch.band({at, at + 56_px * lot.between(0.4, 1.0, line)}, height, height - 3_px,
                        rgb(0xA898C8), rgb(0xA898C8));
        }
    });
}

/// `middle` is the sheet's, and `scale` 1 its size on the bed.
void drawProof(Sketch& sketch, const Proof& proof, const Place& middle, double scale,
               Colour paper) {
    const Rect area{-kProofArea.width * scale / 2.0, -kProofArea.height * scale / 2.0,
                    kProofArea.width * scale, kProofArea.height * scale};
    sketch.box(middle, grownBy(area, 2.5), palette::kOutline);
    sketch.box(middle, area, paper);
    for (std::size_t copy = 0; copy < proof.copies.size(); ++copy) {
        const Place line =
            middle + Vec2{0.0, 31.0 * scale * (static_cast<double>(copy) - 1.0) - 2.0};
        sketch.words({.text = proof.word,
                      .place = line,
                      .size = 29.0 * scale,
                      .colour = kPressInk,
                      .face = Face::Mono,
                      .outlined = false,
                      .maxWidth = area.width - 14.0});
        if (!proof.copies[copy]) {
            sketch.sprite(
                {.name = "copier-blot", .place = line + Vec2{12.0, 2.0}, .scale = 0.9 * scale});
        }
    }
    if (proof.isPoster()) {
        sketch.sprite({.name = "copier-rosette",
                       .place = middle + Vec2{area.right() - 4.0, area.top + 6.0},
                       .scale = scale});
    }
}

class PressPicture final : public RidePicture {
public:
    PressPicture() : RidePicture{SetPiece::Press} {}

private:
    struct Poster {
        Proof proof;
        Lot lot;
        Seconds born{};
        /// Its place on the line, counted from the press. It eases along as others come.
        double place{};
    };

    Text cheer(int /*wins*/) const override { return tr("A BUNDLE!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<PressRule>(run);
        const Seconds now = moment.time.current;
        const bool stamps = std::exchange(stamps_, rule.stamps()) != rule.stamps();
        if (proof_.isFull() && (stamps || now > stampedAt_ + kProofDries)) {
            if (proof_.isPoster()) {
                posters_.push_front({proof_, {++printed_}, now});
                posters_.resize(std::min(posters_.size(), kMostPosters));
            }
            proof_ = {};
        }
        if (stamps) {
            proof_ = rule.proof();
            stampedAt_ = now;
        }
        if (std::exchange(bundles_, rule.wins()) != rule.wins()) {
            debris().add(
                {.name = "copier-bundle",
                 .from = run.world.placeOf({run.world.player.distance() - kPressGap, 60_px}),
                 .velocity = velocityOf(run.world) + Vec2{260.0, -720.0},
                 .born = now,
                 .life = 1.0s,
                 .spin = degrees(60.0),
                 .scale = 1.3});
        }
        for (std::size_t index = 0; index < posters_.size(); ++index) {
            posters_[index].place =
                approach(posters_[index].place, static_cast<double>(index), kTick, 0.15s);
        }
        return rule;
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        sketch.frame({50.0, -10.0}, 0.94);
        sketch.clearGround();
        drawPrintHall(sketch);
        drawPaperBelt(sketch);
        drawTrolley(sketch, ruleIn<PressRule>(run).bundleShare());
        sketch.clip(true);
        drawPosters(sketch);
        // The press itself is what chases him.
        if (sketch.isAboard()) {
            sketch.scene().stage->chaser.reset();
        }
    }

    void drawTrolley(Sketch& sketch, double bundle) const {
        const Place foot = sketch.behindHero(kPressGap);
        for (const double side : {-99.0, 99.0}) {
            sketch.beam(foot + Vec2{side, -30.0}, foot + Vec2{side, -1400.0}, 7.0, kBrass);
        }
        drawProof(sketch, proof_, foot + kProofArea.centre(), 1.0, kPaper);
        sketch.sprite({.name = "copier-bed", .place = foot + Vec2{0.0, -12.0}});
        sketch.box(foot, {-50.0, -35.0, 100.0, 10.0}, palette::kOutline);
        sketch.box(foot, {-48.0, -33.0, 96.0 * bundle, 6.0}, palette::kLime);
        for (const double side : {-74.0, 74.0}) {
            sketch.sprite({.name = "copier-roller",
                           .place = foot + Vec2{side, -17.0},
                           .angle = {sketch.isCalm() ? 0.0 : foot.current.x / 40.0}});
        }
        const Place face = foot + sketch.timed(stampedAt_, [&](double age) {
            const double down =
                std::min(age / kStampFall.count(),
                         1.0 - smoothStep((Seconds{age} - kStampFall) / kStampRise));
            const bool slams = stamps_ > 0 && !sketch.isCalm();
            return Vec2{0.0,
                        mix(-kStampRest, kProofArea.bottom(), slams ? std::max(0.0, down) : 0.0)};
        });
        sketch.beam(face + Vec2{0.0, -150.0}, face + Vec2{0.0, -1400.0}, 12.0, rgb(0xB9CBEA));
        sketch.sprite({.name = "copier-stamp", .place = face});
    }

    void drawPosters(Sketch& sketch) const {
        constexpr double kLine = -218.0;
        const double zoom = sketch.scene().stage->camera.zoom.current;
        if (!sketch.isAboard()) {
            return;
        }
        sketch.cord(sketch.inWindow({-420.0, kLine}), sketch.inWindow({1000.0, kLine}), 3.0,
                    kBrass);
        for (const Poster& poster : posters_) {
            const Place hung = sketch.inWindow({-215.0 + 148.0 * poster.place, kLine + 46.0});
            const Place bed = sketch.behindHero(kPressGap) + kProofArea.centre();
            const double flown =
                sketch.isCalm() ? 1.0 : smoothStep((sketch.now() - poster.born) / kPosterFlight);
            drawProof(
                sketch, poster.proof,
                {mix(bed.previous, hung.previous, flown), mix(bed.current, hung.current, flown)},
                0.78 / zoom, mix(poster.lot.of(kPartyColours), kPaper, 0.45));
        }
    }

    Proof proof_;
    std::deque<Poster> posters_;
    std::int64_t printed_{};
    int stamps_{};
    int bundles_{};
    Seconds stampedAt_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> pressPicture() {
    return std::make_unique<PressPicture>();
}

}  // namespace qd::screens::stage::rides
