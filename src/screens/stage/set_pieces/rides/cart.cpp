#include "run/set_pieces/rides/cart.hpp"

#include <algorithm>
#include <vector>

#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::CartRule;

constexpr Px kWagonGap = 112_px;
constexpr Px kCaveRoof = 318_px;
constexpr Px kPitPropSpacing = 560_px;
constexpr Seconds kGemInterval{0.1};
constexpr Seconds kGemFlight{0.3};
/// A full wagon is shown for this long before it is emptied.
constexpr Seconds kFullWagonTime{0.55};
constexpr Colour kTimber = rgb(0xA9683C);
constexpr Colour kDarkTimber = rgb(0x6B3A34);
constexpr Colour kCaveRock = rgb(0x27153A);
/// In the wagon, in the order that they are loaded.
constexpr std::array<Vec2, CartRule::kFullLoad> kGemPlaces{
    {{-10, -43}, {11, -43}, {-30, -42}, {31, -42}, {0, -57}, {-21, -56}, {21, -56}, {-6, -70}}};

std::string_view gemColour(int gem) {
    return kFrameNumbers.at(static_cast<std::size_t>(gem % 4));
}

void drawCave(Sketch& sketch) {
    sketch.wall(rgb(0x3A2058), rgb(0x7A3A6A));
    sketch.clip(true);
    sketch.forEachFar(0.25, 330_px, [&](const Place& row, Lot lot) {
        const Place waist = row + Vec2{lot.between(-70.0, 70.0), lot.between(-110.0, 0.0, 1)};
        const double half = lot.between(16.0, 42.0, 2);
        for (const double end : {-760.0, 760.0}) {
            sketch.slab(waist,
                        {Vec2{-half, 0.0}, {half, 0.0}, {half + 170.0, end}, {-half - 150.0, end}},
                        rgb(0x4A2660), rgb(0x3A1E52));
        }
    });
    sketch.forEachFar(0.55, 330_px, [&](const Place& row, Lot lot) {
        const Place top = row + Vec2{lot.between(-60.0, 60.0, 3), lot.between(-125.0, -45.0, 4)};
        sketch.shape(top, {Vec2{-26.0, 0.0}, {26.0, 0.0}, {190.0, 760.0}, {-180.0, 760.0}},
                     rgb(0x35194A));
        sketch.sprite({.name = "cave-crystal",
                       .variant = lot.of(std::array{"1"sv, "2"sv, "3"sv}),
                       .place = top,
                       .scale = lot.between(0.85, 1.2, 5),
                       .tint = rgb(0xA890C4)});
    });
    sketch.clip(false);
}

void drawCaveRoof(Sketch& sketch) {
    constexpr Px kTooth = 70_px;
    const auto roofAt = [&](Px at) { return sketch.at(at) - Vec2{0.0, kCaveRoof.value}; };
    sketch.forEach(kPitPropSpacing, [&](Px at, Lot /*lot*/) {
        const Place head = still(roofAt(at));
        const Place lamp = head + Vec2{92.0, 30.0};
        sketch.slab(lamp, {Vec2{-10.0, 40.0}, {10.0, 40.0}, {130.0, 290.0}, {-130.0, 290.0}},
                    rgb(0xFFD98A).faded(0.3), rgb(0xFFD98A).faded(0.0));
        sketch.box(head, {-11.0, 0.0, 22.0, kCaveRoof.value + 20.0}, kDarkTimber, rgb(0x52294A));
        for (const double side : {-70.0, 70.0}) {
            sketch.cord(head + Vec2{side, 24.0}, head + Vec2{0.0, 100.0}, 12.0, kDarkTimber);
        }
        sketch.beam(head + Vec2{-112.0, 24.0}, head + Vec2{112.0, 24.0}, 17.0, kTimber);
        sketch.sprite({.name = "lantern", .place = lamp, .scale = 1.3});
    });
    sketch.forEach(kTooth, [&](Px at, Lot lot) {
        const Vec2 left = roofAt(at);
        const Vec2 right = roofAt(at + kTooth);
        const Vec2 tip = mix(left, right, 0.5) + Vec2{0.0, lot.between(16.0, 66.0)};
        const Vec2 up{0.0, -1400.0};
        sketch.slab({}, {left + up, right + up, right + Vec2{0.0, 2.0}, left + Vec2{0.0, 2.0}},
                    kCaveRock, kCaveRock);
        sketch.shape({}, {left, right, tip, tip}, kCaveRock);
        if (lot.number % 8 == 4) {
            sketch.sprite({.name = "cave-bat",
                           .place = still(tip - Vec2{0.0, 6.0}),
                           .angle = degrees(8.0 * sketch.wave(0.7, lot.dice(1)))});
        }
    });
}

void drawRails(Sketch& sketch) {
    constexpr Px kBay = 168_px;
    const Span span = sketch.span();
    sketch.forEach(kBay, [&](Px at, Lot /*lot*/) {
        if (sketch.isOverPit(at)) {
            return;
        }
        const Place head = still(sketch.at(at, -22_px));
        if (!sketch.isOverPit(at + kBay) && !sketch.isOverPit(at + kBay / 2.0)) {
            const Place next = still(sketch.at(at + kBay, -22_px));
            sketch.cord(head, next + Vec2{0.0, 130.0}, 7.0, kDarkTimber);
            sketch.cord(next, head + Vec2{0.0, 130.0}, 7.0, kDarkTimber);
        }
        sketch.box(head, {-8.0, 0.0, 16.0, 700.0}, kTimber, kCaveRock);
    });
    sketch.rail(span, -23_px, 17.0, palette::kOutline);
    sketch.rail(span, -23_px, 12.0, kTimber);
    sketch.forEach(42_px, [&](Px at, Lot /*lot*/) {
        if (!sketch.isOverPit(at)) {
            sketch.cord(still(sketch.at(at - 10_px, -11_px)), still(sketch.at(at + 10_px, -11_px)),
                        9.0, rgb(0xE8A862));
        }
    });
    sketch.rail(span, -3_px, 9.0, palette::kOutline);
    sketch.rail(span, -3_px, 5.0, rgb(0xD5E0F5));
    for (const Px mouth : {span.from, span.to}) {
        sketch.beam(still(sketch.at(mouth)), still(sketch.at(mouth) - Vec2{0.0, 1400.0}), 40.0,
                    kTimber);
    }
}

void drawWheels(Sketch& sketch, const Place& body, Radians slope, double apart, bool sparks) {
    const double rolled = sketch.isCalm() ? 0.0 : body.current.x / 26.0;
    for (const double along : {-apart, apart}) {
        sketch.sprite({.name = "cart-wheel",
                       .place = body + rotated({along, -11.0}, slope),
                       .angle = {rolled}});
        for (int spark = 0; sparks && spark < 4; ++spark) {
            const double cycle = sketch.now().count() * 5.0 + spark * 0.27 + along;
            const Lot lot{std::llround(std::floor(cycle)) * 4 + spark};
            const double age = cycle - std::floor(cycle);
            const Vec2 way = direction(slope + degrees(lot.between(176.0, 222.0)));
            const Place from = body + rotated({along - 6.0, 0.0}, slope) + way * (52.0 * age);
            sketch.cord(from, from + way * 15.0, 3.5 - 2.0 * age,
                        mix(rgb(0xFFF8D0), palette::kOrange, age));
        }
    }
}

class CartPicture final : public RidePicture {
public:
    CartPicture() : RidePicture{SetPiece::Cart} {}

private:
    Text cheer(int /*wins*/) const override { return tr("FULL LOAD!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<CartRule>(run);
        const world::Player& player = run.world.player;
        if (moment.cut) {
            arcs_.clear();
        }
        const world::Move& move = player.body().move;
        if (player.action().soars && (arcs_.empty() || arcs_.back().from != move.from)) {
            arcs_.push_back(move);
        }
        std::erase_if(arcs_, [&](const world::Move& arc) {
            return arc.to < player.distance() - kWagonGap * 2.0;
        });
        const Px height = wagonHeight(player.distance() - kWagonGap);
        wagonHeight_ = {wagonHeight_.current, height};
        followLoad(rule, run.world, moment.time.current);
        return rule;
    }

    /// It takes the same jumps as the cart.
    Px wagonHeight(Px distance) const {
        Px height;
        for (const world::Move& arc : arcs_) {
            height = std::max(height, arc.heightAt(distance));
        }
        return height;
    }

    /// The gems come one at a time, though a word may load several.
    void followLoad(const CartRule& rule, const world::World& world, Seconds now) {
        const int wanted = rule.wins() > shipped_ ? CartRule::kFullLoad : rule.gems();
        const auto throwGem = [&](Vec2 kick, double gravity) {
            --gems_;
            const world::Spot wagon{world.player.distance() - kWagonGap, wagonHeight_.current};
            debris().add(
                {.name = "cart-gem",
                 .variant = gemColour(gems_),
                 .from = world.placeOf(wagon) + kGemPlaces.at(static_cast<std::size_t>(gems_)),
                 .velocity = velocityOf(world) + kick,
                 .gravity = gravity,
                 .born = now,
                 .spin = degrees(300.0),
                 .scale = 1.2});
        };
        if (gems_ == CartRule::kFullLoad && now > loadedAt_ + kFullWagonTime) {
            ++shipped_;
            while (gems_ > 0) {
                throwGem({40.0 * gems_, -160.0 - 35.0 * gems_}, -900.0);
            }
        } else if (gems_ > wanted) {
            throwGem({-110.0 - 25.0 * gems_, -380.0}, 1500.0);
        } else if (gems_ < wanted && now > loadedAt_ + kGemInterval) {
            landings_.at(static_cast<std::size_t>(gems_++)) = loadedAt_ = now;
        }
    }

    void draw(const run::RunState& /*run*/, Sketch& sketch) const override {
        sketch.frame({0.0, -24.0});
        sketch.clearGround();
        drawCave(sketch);
        drawCaveRoof(sketch);
        drawRails(sketch);

        const Px hero =
            std::clamp(sketch.world().player.distance(), sketch.span().from, sketch.span().to);
        const Radians slope = sketch.slopeAt(hero);
        const bool sparks =
            sketch.isAboard() && !sketch.isCalm() && sketch.hero().speed > Speed{90.0};
        const bool onRails = sketch.hero().height.value_or(9_px) < 2_px;
        const Place cart = sketch.board(19_px);
        const Motion<Px> height = sketch.held(wagonHeight_);
        const Place wagon{sketch.behindHero(kWagonGap, height.previous).previous,
                          sketch.behindHero(kWagonGap, height.current).current};
        const Radians wagonSlope = sketch.slopeAt(hero - kWagonGap);

        sketch.on(RideLayer::BehindThings);
        sketch.slab(cart + rotated({62.0, -36.0}, slope),
                    {Vec2{0.0, -7.0},
                     {0.0, 7.0},
                     rotated({380.0, 40.0}, slope),
                     rotated({380.0, -90.0}, slope)},
                    rgb(0xFFF3B0).faded(0.42), rgb(0xFFF3B0).faded(0.0));
        sketch.on(RideLayer::BeforeHero);
        sketch.beam(wagon + rotated({34.0, -18.0}, wagonSlope),
                    cart + rotated({-42.0, -20.0}, slope), 3.0, rgb(0xB9CBEA));
        drawGems(sketch, wagon, wagonSlope);
        sketch.sprite({.name = "cart-wagon", .place = wagon, .angle = wagonSlope});
        drawWheels(sketch, wagon, wagonSlope, 22.0, sparks && height.current <= 0_px);
        sketch.sprite({.name = "cart", .place = cart, .angle = slope});
        drawWheels(sketch, cart, slope, 27.0, sparks && onRails);
    }

    void drawGems(Sketch& sketch, const Place& wagon, Radians slope) const {
        for (int gem = gems_ - 1; gem >= 0; --gem) {
            const auto index = static_cast<std::size_t>(gem);
            const Place fall = sketch.timed(landings_.at(index), [&](double age) {
                const double left =
                    sketch.isCalm() ? 0.0 : std::max(0.0, 1.0 - age / kGemFlight.count());
                return Vec2{170.0 * left, -190.0 * left * (2.0 - left)};
            });
            sketch.sprite({.name = "cart-gem",
                           .variant = gemColour(gem),
                           .place = wagon + rotated(kGemPlaces.at(index), slope) + fall,
                           .angle = degrees(Lot{gem}.between(-30.0, 30.0)),
                           .scale = 1.15});
        }
    }

    std::vector<world::Move> arcs_;
    Motion<Px> wagonHeight_;
    /// As shown, which trails the rule.
    int gems_{};
    int shipped_{};
    std::array<Seconds, CartRule::kFullLoad> landings_{};
    Seconds loadedAt_{};
};

}  // namespace

std::unique_ptr<SetPiecePicture> cartPicture() {
    return std::make_unique<CartPicture>();
}

}  // namespace qd::screens::stage::rides
