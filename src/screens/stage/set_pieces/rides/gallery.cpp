#include "run/set_pieces/rides/gallery.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::GalleryRule;

constexpr Px kBoothSpacing = 820_px;
constexpr double kBoothHalf = 136.0;
constexpr double kBoothEaves = 262.0;
constexpr Seconds kFireworkClimb{0.3};
constexpr Seconds kFireworkTime{1.25};

void drawBigWheel(Sketch& sketch, const Place& hub) {
    constexpr int kSpokes = 12;
    constexpr double kRadius = 150.0;
    const Colour iron = rgb(0x8A3A6A);
    const auto rim = [&](int spoke) {
        return hub + sketch.timed(0s, [&](double time) {
            return direction(
                       degrees(360.0 * spoke / kSpokes + (sketch.isCalm() ? 0.0 : 7.0 * time))) *
                   kRadius;
        });
    };
    for (const double side : {-150.0, 150.0}) {
        sketch.cord(hub, hub + Vec2{side, 420.0}, 9.0, iron);
    }
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
        sketch.cord(hub, rim(spoke), 2.5, iron);
        sketch.cord(rim(spoke), rim(spoke + 1), 5.0, iron);
        sketch.sprite({.name = "fair-gondola",
                       .place = rim(spoke),
                       .tint = mix(Lot{spoke}.of(kPartyColours), rgb(0xF2678A), 0.25)});
    }
}

void drawBooth(Sketch& sketch, Px at, Lot lot) {
    const Place foot = still(sketch.at(at));
    constexpr int kStripes = 8;
    constexpr double kStripe = kBoothHalf * 2.0 / kStripes;
    sketch.box(foot, {-kBoothHalf, -kBoothEaves, kBoothHalf * 2.0, kBoothEaves}, rgb(0x3A1E5C),
               rgb(0x6A3A8C));
    const double hero = sketch.hero().place.current.x;
    for (const int shelf : {0, 1}) {
        const double y = -122.0 - 66.0 * shelf;
        for (int seat = -2; seat <= 1; ++seat) {
            const Place place = foot + Vec2{30.0 + 60.0 * seat, y + 8.0} +
                                sketch.sway({16.0, 0.0}, 0.4, 0.5 * shelf);
            // They go down as he passes.
            const double standing =
                sketch.isCalm() ? 1.0 : smoothStep((place.current.x - hero) / 70.0);
            sketch.sprite({.name = (lot.number + shelf) % 2 == 0 ? "fair-duck"sv : "fair-target"sv,
                           .place = place,
                           .stretch = {1.0, mix(0.35, 1.0, standing)}});
        }
        sketch.box(foot, {-kBoothHalf, y, kBoothHalf * 2.0, 12.0}, rgb(0x4FD8FF), rgb(0x2B7FC8));
    }
    // The counter is dull, so that rockets show against it.
    for (int stripe = 0; stripe < kStripes; ++stripe) {
        sketch.box(foot, {-kBoothHalf + kStripe * stripe, -110.0, kStripe, 170.0},
                   stripe % 2 == 0 ? rgb(0x8A4A8C) : rgb(0x9E5C98));
    }
    for (const double side : {-kBoothHalf, kBoothHalf}) {
        sketch.beam(foot + Vec2{side, 60.0}, foot + Vec2{side, -kBoothEaves}, 7.0, rgb(0xFFF3D6));
    }
    sketch.sprite({.name = "fair-awning", .place = foot + Vec2{0.0, -kBoothEaves}});
}

class GalleryPicture final : public RidePicture {
public:
    GalleryPicture() : RidePicture{SetPiece::Gallery} {}

private:
    struct Firework {
        /// In the window, where it keeps up with the hero.
        Vec2 from;
        Seconds born{};
        Lot lot;
        bool grand = false;
    };

    Text cheer(int /*wins*/) const override { return tr("BULLSEYE!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<GalleryRule>(run);
        const Seconds now = moment.time.current;
        const auto launch = [&](double ahead, bool grand) {
            fireworks_.push_back({{-320.0 + ahead, 40.0}, now, {++launched_}, grand});
        };
        std::map<WordNumber, Px> rockets;
        for (const world::Enemy& enemy : run.world.battle.enemies()) {
            if (enemy.spec->attack == world::Attack::Fly && span() &&
                span()->contains(enemy.takeOff)) {
                rockets.emplace(enemy.word, enemy.spot.distance - run.world.player.distance());
            }
        }
        for (const auto& [word, ahead] : rockets_) {
            if (!moment.cut && !rockets.contains(word)) {
                launch(ahead.value, false);
            }
        }
        rockets_ = std::move(rockets);
        for (const run::rides::Station& station : watch(rule, now)) {
            if (station.outcome == run::rides::Outcome::Won) {
                launch(520.0, true);
            }
        }
        std::erase_if(fireworks_, [now](const Firework& firework) {
            return now > firework.born + kFireworkClimb + kFireworkTime;
        });
        return rule;
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        const Vec2 sunk{0.0, 700.0 * (1.0 - sketch.presence())};
        sketch.forEachFar(0.1, 1250_px, [&](const Place& row, Lot /*lot*/) {
            drawBigWheel(sketch, row + sunk + Vec2{330.0, -70.0});
        });
        sketch.forEachFar(0.5, 520_px, [&](const Place& row, Lot lot) {
            const Place foot = row + sunk + Vec2{lot.between(-90.0, 90.0), 112.0};
            sketch.shape(foot, {Vec2{-100.0, -2.0}, {100.0, -2.0}, {420.0, 300.0}, {-420.0, 300.0}},
                         rgb(0x7C305C));
            sketch.sprite({.name = "fair-tent", .place = foot});
        });
        sketch.forEach(kBoothSpacing, [&](Px at, Lot lot) {
            const Vec2 eaves{kBoothHalf, -kBoothEaves + 12.0};
            sketch.bunting(sketch.at(at) + eaves,
                           sketch.at(at + kBoothSpacing) + Vec2{-eaves.x, eaves.y}, lot);
            drawBooth(sketch, at, lot);
        });
        sketch.on(RideLayer::BehindThings);
        for (const Firework& firework : fireworks_) {
            drawFirework(sketch, firework);
        }
        sketch.on(RideLayer::BeforeHero);
        drawGoldRings(run, sketch);
    }

    static void drawFirework(Sketch& sketch, const Firework& firework) {
        const Vec2 burst{firework.from.x + firework.lot.between(-60.0, 160.0),
                         firework.lot.between(-250.0, -170.0, 1)};
        const double climbed = (sketch.now() - firework.born) / kFireworkClimb;
        if (climbed < 1.0) {
            if (!sketch.isCalm()) {
                sketch.cord(sketch.inWindow(mix(firework.from, burst, climbed * 0.6)),
                            sketch.inWindow(mix(firework.from, burst, climbed)), 4.0,
                            rgb(0xFFF3B0));
            }
            return;
        }
        const double share = (sketch.now() - firework.born - kFireworkClimb) / kFireworkTime;
        const double open = sketch.isCalm() ? 0.8 : 1.0 - std::pow(1.0 - share, 4.0);
        const double reach = (firework.grand ? 190.0 : 125.0) * open;
        const Place centre = sketch.inWindow(burst);
        const double opacity = 3.0 * (1.0 - share);
        const int rays = firework.grand ? 24 : 16;
        for (int ray = 0; ray < rays; ++ray) {
            const Vec2 out =
                direction(degrees(360.0 * ray / rays)) * (reach * (ray % 2 == 0 ? 1.0 : 0.68));
            const Lot hue{firework.lot.number + (firework.grand ? ray : ray % 2)};
            const Colour colour = mix(hue.of(kPartyColours), palette::kWhite, 0.3).faded(opacity);
            const Place tip =
                centre + out + Vec2{0.0, sketch.isCalm() ? 0.0 : 30.0 * share * share};
            sketch.cord(centre + out * 0.5, tip, 8.5,
                        palette::kOutline.faded(0.6 * std::min(opacity, 1.0)));
            sketch.cord(centre + out * 0.5, tip, 5.0, colour);
            sketch.sprite({.name = "spark", .place = tip, .scale = 0.9, .tint = colour});
        }
        if (firework.grand) {
            sketch.sprite({.name = "fair-teddy",
                           .place = centre,
                           .scale = 1.7 * open,
                           .tint = palette::kWhite.faded(opacity)});
        }
    }

    static void drawGoldRings(const run::RunState& run, Sketch& sketch) {
        const auto& stations = ruleIn<GalleryRule>(run).stations();
        for (const world::Enemy& enemy : run.world.battle.enemies()) {
            const auto station =
                std::ranges::find(stations, enemy.word, &run::rides::Station::word);
            if (station != stations.end() && enemy.isSeen()) {
                sketch.sprite({.name = "fair-sight",
                               .place = sketch.held(Place{run.world.placeOf(enemy.lastSpot),
                                                          run.world.placeOf(enemy.spot)}),
                               .angle = degrees(25.0 * sketch.wave(0.8, 0.0))});
            }
        }
    }

    /// Those in the air at the last step, and how far ahead of the hero.
    std::map<WordNumber, Px> rockets_;
    std::vector<Firework> fireworks_;
    std::int64_t launched_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> galleryPicture() {
    return std::make_unique<GalleryPicture>();
}

}  // namespace qd::screens::stage::rides
