#include "run/set_pieces/rides/rival.hpp"

#include "screens/stage/grandstand.hpp"
#include "screens/stage/other_runner.hpp"
#include "screens/stage/set_pieces/rides/ride_picture.hpp"

namespace qd::screens::stage::rides {
namespace {

using run::rides::RivalRule;

/// How far from the hero a second of her lead puts her.
/// There is less of the window behind him.
constexpr Speed kScaleAhead{160.0};
constexpr Speed kScaleBehind{95.0};
constexpr Seconds kRivalLag{0.3};
constexpr Px kKerbSquare = 26_px;

void drawKerb(Sketch& sketch) {
    sketch.band(sketch.span(), -2_px, -30_px, palette::kWhite, palette::kWhite);
    sketch.forEach(kKerbSquare, [&](Px at, Lot lot) {
        const Px top = lot.isEvery(2) ? -2_px : -16_px;
        sketch.band({at, at + kKerbSquare}, top, top - 14_px, rgb(0x4A2A54), rgb(0x4A2A54));
    });
    sketch.rail(sketch.span(), -1_px, 3.0, palette::kOutline);
    sketch.rail(sketch.span(), -30_px, 3.0, palette::kOutline);
}

class RivalPicture final : public RidePicture {
public:
    RivalPicture() : RidePicture{SetPiece::Rival} {}

private:
    Text cheer(int /*wins*/) const override { return tr("YOU WIN!"); }

    const run::rides::RideRule& follow(const run::RunState& run, const Moment& moment) override {
        const auto& rule = ruleIn<RivalRule>(run);
        const world::World& world = run.world;
        // She waits beside him until the race begins.
        const Speed scale = rule.lead() > 0s ? kScaleAhead : kScaleBehind;
        const Px wanted = rule.hasStarted() ? scale * rule.lead() : 190_px;
        offset_ = moment.cut ? wanted : approach(offset_, wanted, kTick, kRivalLag);
        pip_.view.rush = approach(pip_.view.rush, rule.isBursting() ? 1.0 : 0.0, kTick, 0.2s);
        pip_.runTo(world, world.player.distance() + offset_, moment.cut);
        // Pip cannot race herself.
        pip_.view.runner = run.setup.runner == Runner::Pip ? Runner::Quill : Runner::Pip;
        return rule;
    }

    void draw(const run::RunState& run, Sketch& sketch) const override {
        sketch.forEach(1040_px, [&](Px at, Lot lot) { drawGrandstand(sketch, at, lot); });
        sketch.on(RideLayer::BehindThings);
        drawKerb(sketch);
        HeroView& pip = sketch.view().rival.emplace(pip_.view);
        pip.place = sketch.held(pip.place);
        pip.slope = sketch.held(pip.slope);
        const auto& rule = ruleIn<RivalRule>(run);
        if (rule.hasStarted()) {
            sketch.on(RideLayer::BeforeHero);
            const Place& leader = rule.lead() < 0s ? sketch.hero().place : pip.place;
            sketch.sprite(
                {.name = "icon-crown", .place = leader + Vec2{0.0, -124.0}, .scale = 1.2});
        }
    }

    OtherRunner pip_;
    Px offset_;
};

}  // namespace

std::unique_ptr<SetPiecePicture> rivalPicture() {
    return std::make_unique<RivalPicture>();
}

}  // namespace qd::screens::stage::rides
