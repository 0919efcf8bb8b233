#include "run/set_pieces/rides/kites.hpp"

#include <algorithm>
#include <utility>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::KitesRule;

constexpr Seconds kKiteArrival{0.9};
/// More than this would be out of the window.
constexpr int kMostKitesShown = 8;
constexpr Px kBannerSpacing = 420_px;

/// A kite with a tail of bows, flying down a wind from the right.
void drawKite(Sketch& sketch, const Place& place, Lot lot, double scale) {
    const Radians lean = degrees(24.0 + 9.0 * sketch.wave(0.6, lot.dice()));
    Place knot = place + rotated({0.0, 28.0 * scale}, lean);
    for (int bow = 1; bow <= 3; ++bow) {
        const Place next = knot + Vec2{-15.0, 13.0} * scale +
                           sketch.sway(Vec2{4.0, 6.0} * scale, 1.2, lot.dice() - bow * 0.25);
        sketch.cord(knot, next, 1.5, palette::kOutline);
        sketch.sprite({.name = "kite-bow",
                       .place = next,
                       .angle = lean * 2.0,
                       .scale = scale,
                       .tint = Lot{lot.number + bow}.of(kPartyColours)});
        knot = next;
    }
    sketch.sprite({.name = "kite",
                   .variant = lot.of(kFrameNumbers),
                   .place = place,
                   .angle = lean,
                   .scale = scale});
}

class KitesPicture final : public RidePicture {
public:
    KitesPicture() : RidePicture{SetPiece::Kites} {}

private:
    Text cheer(int /*wins*/) const override { return tr("A NEW KITE!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<KitesRule>(run);
        if (std::exchange(kites_, rule.wins()) != rule.wins()) {
            wonAt_ = moment.time.current;
        }
        const double hero = run.world.heroPlace().y;
        trailing_ = moment.cut ? Motion<double>{hero, hero}
                               : Motion<double>{trailing_.current,
                                                approach(trailing_.current, hero, kTick, 0.25s)};
        return rule;
    }

    void draw(const run::RunState& /*run*/, Sketch& sketch) const override {
        drawSky(sketch);
        sketch.forEach(kBannerSpacing, [&](Px at, Lot lot) {
            const Vec2 foot = sketch.at(at) + Vec2{0.0, 8.0};
            if (lot.isEvery(2)) {
                sketch.bunting(foot + Vec2{0.0, -150.0},
                               sketch.at(at + kBannerSpacing) + Vec2{0.0, -142.0}, lot);
            }
            sketch.sprite({.name = "kite-banner",
                           .place = still(foot),
                           .scale = 1.15,
                           .stretch = {1.0 + 0.08 * sketch.wave(1.3, lot.dice()), 1.0},
                           .tint = mix(lot.of(kPartyColours), palette::kWhite, 0.2)});
        });
        sketch.on(RideLayer::BehindThings);
        drawString(sketch);
    }

    static void drawSky(Sketch& sketch) {
        const Vec2 away{0.0, -700.0 * (1.0 - sketch.presence())};
        const auto tether = [&](const Place& kite, const Place& row) {
            sketch.cord(kite, row + Vec2{170.0, 420.0}, 1.3,
                        palette::kWhite.faded(0.7 * sketch.presence()));
        };
        sketch.forEachFar(0.1, 640_px, [&](const Place& row, Lot lot) {
            const Place place = row + away + Vec2{0.0, lot.between(-200.0, -130.0)} +
                                sketch.sway({10.0, 12.0}, 0.2, lot.dice(1));
            tether(place, row);
            sketch.sprite({.name = lot.isEvery(2) ? "kite-whale"sv : "kite-octopus"sv,
                           .place = place,
                           .angle = degrees(5.0 * sketch.wave(0.25, lot.dice(2)))});
        });
        sketch.forEachFar(0.22, 190_px, [&](const Place& row, Lot lot) {
            const Place place = row + away +
                                Vec2{lot.between(-50.0, 50.0, 3), lot.between(-250.0, -60.0, 4)} +
                                sketch.sway({9.0, 14.0}, 0.3, lot.dice(5));
            tether(place, row);
            drawKite(sketch, place, lot, lot.between(0.45, 0.7, 6));
        });
    }

    void drawString(Sketch& sketch) const {
        const Place hand = sketch.hero().place + Vec2{-6.0, -36.0};
        const Motion<double> trailing = sketch.held(trailing_);
        const Place lag{{0.0, trailing.previous - sketch.hero().place.previous.y},
                        {0.0, trailing.current - sketch.hero().place.current.y}};
        const int shown = std::min(kites_, kMostKitesShown);
        const auto knot = [&](int index) {
            return hand + lag + Vec2{-92.0 - 26.0 * index, -62.0 - 30.0 * index} +
                   Vec2{index % 2 == 0 ? -20.0 : 22.0, index % 2 == 0 ? 14.0 : -16.0} +
                   sketch.sway({5.0, 8.0}, 0.7, -0.15 * index);
        };
        // An empty string ends in a bow.
        for (int index = 0; index < std::max(shown, 1); ++index) {
            sketch.cord(index == 0 ? hand : knot(index - 1), knot(index), 2.0, palette::kOutline);
        }
        sketch.sprite(
            {.name = "kite-bow", .place = knot(0), .scale = 1.6, .tint = palette::kError});
        for (int index = 0; index < shown; ++index) {
            const bool arrives = index == shown - 1 && !sketch.isCalm();
            const Place swoop = sketch.timed(wonAt_, [&](double age) {
                const double left = 1.0 - smoothStep(age / kKiteArrival.count());
                return arrives ? Vec2{620.0 * left, -260.0 * left * left} : Vec2{};
            });
            drawKite(sketch, knot(index) + swoop, Lot{index}, 0.95);
        }
    }

    int kites_{};
    Seconds wonAt_{};
    /// The height that the kites fly by, which follows the hero's.
    Motion<double> trailing_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> kitesPicture() {
    return std::make_unique<KitesPicture>();
}

}  // namespace qd::screens::stage::rides
