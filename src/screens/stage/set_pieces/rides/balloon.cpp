#include "run/set_pieces/rides/balloon.hpp"

#include <algorithm>
#include <utility>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::BalloonRule;

constexpr Seconds kBurnTime{0.55};
/// How far the sky's marks sink for each metre that he climbs.
constexpr double kPxAMetre = 6.0;
/// Above the basket's floor.
constexpr double kBurnerHeight = 116.0;
constexpr double kEnvelopeHeight = 150.0;

class BalloonPicture final : public RidePicture {
public:
    BalloonPicture() : RidePicture{SetPiece::Balloon} {}

private:
    static Text markName(int mark) {
        return tr("{metres} m", {{"metres", mark * static_cast<int>(BalloonRule::kMetresAMark)}});
    }
    Text cheer(int wins) const override { return markName(wins); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<BalloonRule>(run);
        if (std::exchange(burns_, rule.burns()) != rule.burns()) {
            burntAt_ = moment.time.current;
        }
        metres_ = {metres_.current, approach(metres_.current, rule.metres(), kTick, 0.5s)};
        return rule;
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        sketch.frame({}, 0.86);
        sketch.clearGround();
        sketch.dropLand(0.032, Px{130.0 + std::min(metres_.current * 3.5, 900.0)});
        drawSky(sketch);
        drawMarks(sketch);
        drawRafts(sketch);
        drawBalloon(sketch, ruleIn<BalloonRule>(run).roars());
    }

    /// It sinks as he climbs, and comes round again at the top.
    Place sinking(const Sketch& sketch, double start, double parallax) const {
        constexpr double kRound = 1300.0;
        const Motion<double> metres = sketch.held(metres_);
        const double y = std::fmod(start * kRound + metres.current * kPxAMetre * parallax, kRound) -
                         kRound / 2.0;
        return {{0.0, y - (metres.current - metres.previous) * kPxAMetre * parallax}, {0.0, y}};
    }

    void drawSky(Sketch& sketch) const {
        const double opacity = sketch.presence();
        sketch.forEachFar(0.12, 330_px, [&](const Place& row, Lot lot) {
            const Place place =
                row + sinking(sketch, lot.dice(), 0.3) + sketch.sway({0.0, 8.0}, 0.2, lot.dice(1));
            const double scale = lot.between(0.3, 0.5, 2);
            const Colour haze =
                mix(lot.of(kPartyColours), palette::kWhite, 0.6).faded(0.85 * opacity);
            sketch.sprite({.name = "basket-balloon", .place = place, .scale = scale, .tint = haze});
            sketch.sprite({.name = "basket",
                           .place = place + Vec2{0.0, 26.0 * scale},
                           .scale = scale * 0.5,
                           .tint = haze});
        });
        sketch.forEachFar(0.45, 170_px, [&](const Place& row, Lot lot) {
            sketch.sprite({.name = "sky-cloud",
                           .place = row + sinking(sketch, lot.dice(3), 0.7),
                           .scale = lot.between(0.7, 1.3, 4),
                           .tint = palette::kWhite.faded(0.9 * opacity)});
        });
    }

    /// A line across the sky at each hundred metres, which he rises through.
    void drawMarks(Sketch& sketch) const {
        const Motion<double> metres = sketch.held(metres_);
        const int below = static_cast<int>(metres.current / BalloonRule::kMetresAMark);
        const Colour ink = palette::kWhite.faded(sketch.presence());
        for (int mark = std::max(1, below); mark <= below + 1; ++mark) {
            const auto height = [&](double now) {
                return Vec2{0.0, 70.0 + (now - mark * BalloonRule::kMetresAMark) * kPxAMetre};
            };
            const Place level{height(metres.previous), height(metres.current)};
            sketch.forEachFar(0.7, 90_px, [&](const Place& row, Lot lot) {
                if (lot.isEvery(9)) {
                    sketch.words({.text = markName(mark),
                                  .place = row + level,
                                  .size = 28.0,
                                  .colour = ink});
                } else {
                    sketch.box(row + level, {-24.0, -2.0, 48.0, 4.0}, ink.faded(0.7));
                }
            });
        }
    }

    /// Whatever would have stood on the ground stands on a storm cloud.
    static void drawRafts(Sketch& sketch) {
        const auto raft = [&](Px at, Px height = 0_px) {
            if (sketch.span().contains(at)) {
                sketch.sprite({.name = "sky-raft",
                               .place = still(sketch.at(at, height)),
                               .angle = sketch.slopeAt(at)});
            }
        };
        for (const world::Obstacle& obstacle : sketch.world().obstacles) {
            raft(obstacle.distance, std::min(obstacle.spec->top, 0_px));
        }
        for (const world::Landmark& landmark : sketch.world().landmarks) {
            raft(landmark.distance);
        }
        for (const world::Enemy& enemy : sketch.world().battle.enemies()) {
            if (enemy.spec->post.height <= enemy.spec->radius) {
                raft(enemy.spot.distance);
            }
        }
    }

    void drawBalloon(Sketch& sketch, bool roars) const {
        const Place basket = sketch.board(8_px);
        if (sketch.isAboard()) {
            sketch.hero().slope = {};
        }
        const double burn =
            std::max(0.0, 1.0 - (sketch.now() - burntAt_) / kBurnTime) * (burns_ > 0 ? 1.0 : 0.0);
        const Radians lean = degrees(-3.0 + 2.0 * sketch.wave(0.35, 0.0));
        const auto above = [&](double x, double height) {
            return basket + rotated({x, -height}, lean);
        };
        sketch.on(RideLayer::BehindThings);
        for (const double side : {-1.0, 1.0}) {
            sketch.cord(basket + Vec2{42.0 * side, -40.0}, above(22.0 * side, kEnvelopeHeight), 2.5,
                        palette::kOutline);
        }
        const double swell = sketch.isCalm() ? 0.0 : 0.05 * burn;
        sketch.sprite({.name = "basket-balloon",
                       .place = above(0.0, kEnvelopeHeight),
                       .angle = lean,
                       .scale = 1.05 + swell});
        sketch.sprite({.name = "basket-flame",
                       .place = above(0.0, kBurnerHeight + 2.0),
                       .scale = 0.32 + (roars ? 0.85 : 0.25) * std::sqrt(burn)});
        sketch.sprite({.name = "basket-burner", .place = above(0.0, kBurnerHeight), .angle = lean});
        sketch.on(RideLayer::BeforeHero);
        sketch.sprite({.name = "basket", .place = basket});
    }

    Motion<double> metres_;
    int burns_{};
    Seconds burntAt_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> balloonPicture() {
    return std::make_unique<BalloonPicture>();
}

}  // namespace qd::screens::stage::rides
