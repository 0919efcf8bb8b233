#include "render/hud/banner.hpp"

#include <algorithm>
#include <array>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

double paintRushCounter(PaintContext& context, const RushView& rush, double top) {
    Canvas& canvas = context.canvas;
    const Rect area{context.viewport.size.x / 2.0 - 160.0, top, 320.0, 80.0};
    constexpr Colour kTails = rgb(0xB0244C);
    for (const double side : {-1.0, 1.0}) {
        const auto at = [&](double out, double down) {
            return Vec2{area.centre().x + side * out, top + down};
        };
        for (const double edge : {18.0, 66.0}) {
            fillConvex(
                canvas,
                std::array{at(140.0, edge), at(200.0, edge), at(183.0, 42.0), at(140.0, 42.0)},
                kTails, kTails);
        }
        canvas.quad(at(140.0, 40.0), at(182.0, 40.0), at(182.0, 44.0), at(140.0, 44.0), kTails);
    }
    paintPanel(canvas, {.area = area,
                        .fill = palette::kError,
                        .border = palette::kOutline,
                        .radius = 4.0,
                        .slanted = true});
    context.lettering.write(tr("RUSH"), {area.left + 176.0, top + 30.0},
                            {Face::Display, 46.0, palette::kWhite, Align::Right, true, 150.0});
    context.lettering.write(Caption{}.whole(rush.passed).add(U"/").whole(rush.hazards).text(),
                            {area.left + 192.0, top + 30.0},
                            {Face::Display, 42.0, palette::kGold, Align::Left, true, 112.0});
    const Rect track{area.left + 14.0, top + 57.0, area.width - 38.0, 16.0};
    paintPanel(canvas, {.area = track, .fill = palette::kOutline, .radius = 3.0});
    const double step = (track.width - 4.0) / std::max(rush.hazards, 1);
    for (int index = 0; index < rush.hazards; ++index) {
        canvas.fill({track.left + 4.0 + step * index, track.top + 4.0,
                     step - std::min(4.0, step / 3.0), 8.0},
                    index < rush.passed ? palette::kGold : rgb(0x5B4A80));
    }
    return area.bottom();
}

void paintBanner(PaintContext& context, const Banner& banner) {
    constexpr double kSweep = 0.14;
    constexpr double kTitleSize = 52.0;
    constexpr double kWidestText = 640.0;
    const double growth = textGrowth(context);
    const double detailSize = 21.0 + growth;
    const auto widthOf = [&](TextView text, Face face, double size) {
        return std::min(context.lettering.width(text, face, size), kWidestText);
    };
    const double width = widthOf(banner.title, Face::Display, kTitleSize) + 72.0;
    const double coming = 1.0 - easeOut(banner.progress / kSweep);
    const double going = 1.0 - easeOut((1.0 - banner.progress) / kSweep);
    const double widest = std::max(width, widthOf(banner.detail, Face::Label, detailSize));
    const double centre = std::max(context.viewport.size.x / 2.0,
                                   HeroLane::in(context.viewport.size).right + widest / 2.0 + 36.0);
    const double reach = (context.viewport.size.x + kWidestText) / 2.0 + 100.0;
    // The parts arrive one after another. With reduced motion they only appear.
    const auto xOf = [&](double lag) {
        const double travel = (coming + going) * reach * lag + 24.0 * (0.5 - banner.progress);
        return centre + (context.presentation.reducedMotion ? 0.0 : travel);
    };
    const auto slab = [&](double x, double top, double wide, double tall, Colour fill) {
        paintPanel(context.canvas, {.area = {x - wide / 2.0, top, wide, tall},
                                    .fill = fill,
                                    .radius = 5.0,
                                    .slanted = true});
    };
    const double top = 158.0;
    slab(xOf(1.3) + 10.0, top + 7.0, width + 20.0, 66.0, palette::kOrange);
    slab(xOf(1.15) - 14.0, top - 6.0, width + 8.0, 40.0, palette::kTeal);
    slab(xOf(1.0), top, width, 66.0, palette::kPanel);
    if (!banner.detail.empty()) {
        slab(xOf(1.6), top + 60.0, widthOf(banner.detail, Face::Label, detailSize) + 40.0,
             30.0 + growth, palette::kGold);
        context.lettering.write(
            banner.detail, {xOf(1.6), top + 75.0 + growth / 2.0},
            {Face::Label, detailSize, palette::kOutline, Align::Centre, false, kWidestText});
    }
    context.lettering.write(
        banner.title, {xOf(1.0), top + 31.0},
        {Face::Display, kTitleSize, palette::kWhite, Align::Centre, false, kWidestText});
}

}  // namespace qd::render
