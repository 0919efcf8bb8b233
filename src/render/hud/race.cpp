#include "render/hud/race.hpp"

#include <algorithm>
#include <cmath>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {
namespace {

constexpr Rect kPositionSlab{26.0, 16.0, 204.0, 112.0};
constexpr Seconds kPositionFlash{0.6};
/// With more, the others are dots.
constexpr std::size_t kMostFacesOnTrack = 8;

void paintPosition(PaintContext& context, const RaceView& race) {
    const double flash = race.news.empty() ? 0.0 : 1.0 - smoothStep(race.newsAge / kPositionFlash);
    const Colour mood = race.isGoodNews ? palette::kLime : palette::kPink;
    paintPanel(context.canvas, {.area = kPositionSlab,
                                .fill = mix(palette::kPanel, mood, 0.45 * flash),
                                .radius = 8.0,
                                .slanted = true});
    const std::size_t digits =
        std::min(race.position.find_first_not_of(U"0123456789"), race.position.size());
    const double split = kPositionSlab.left + (digits > 1 ? 126.0 : 98.0);
    const double room = kPositionSlab.right() - split - 12.0;
    context.lettering.write(TextView{race.position}.substr(0, digits), {split, 72.0},
                            {Face::Display, digits > 1 ? 92.0 : 116.0, palette::kGold, Align::Right,
                             false, split - kPositionSlab.left - 8.0});
    context.lettering.write(TextView{race.position}.substr(digits), {split + 6.0, 62.0},
                            {Face::Display, 52.0, palette::kGold, Align::Left, false, room});
    context.lettering.write(race.field, {split + 6.0, 104.0},
                            {Face::Label, 21.0, palette::kMuted, Align::Left, false, room - 6.0});
    if (!race.news.empty()) {
        const double size = 20.0 + textGrowth(context);
        const double width = std::min(context.lettering.width(race.news, Face::Label, size), 420.0);
        const Rect area{14.0, kPositionSlab.bottom() + 8.0, width + 34.0, size + 12.0};
        paintPanel(context.canvas, {.area = area, .fill = mood, .radius = 5.0, .slanted = true});
        context.lettering.write(
            race.news, area.centre(),
            {Face::Label, size, palette::kOutline, Align::Centre, false, width});
    }
}

void paintChequeredFlag(Canvas& canvas, Vec2 foot) {
    constexpr double kSquare = 10.0;
    const auto corner = [&](int across, int down) {
        return foot + Vec2{3.0 + kSquare * across,
                           -52.0 + kSquare * down + 2.2 * std::sin(across * 1.4 + 2.6)};
    };
    for (int across = 0; across < 4; ++across) {
        for (int down = 0; down < 3; ++down) {
            canvas.quad(corner(across, down), corner(across + 1, down),
                        corner(across + 1, down + 1), corner(across, down + 1),
                        (across + down) % 2 == 0 ? palette::kWhite : rgb(0x4A2A54));
        }
    }
    strokeLine(canvas, foot + Vec2{0.0, 4.0}, foot - Vec2{0.0, 52.0}, 4.0, kHudCream);
    fillDisc(canvas, foot - Vec2{0.0, 54.0}, 4.5, palette::kGold);
}

void paintRaceTrack(PaintContext& context, const RaceView& race, const Rect& area) {
    Canvas& canvas = context.canvas;
    paintPanel(canvas, {.area = area, .fill = palette::kPanel, .radius = 24.0});
    const Rect bar{area.left + 36.0, area.bottom() - 25.0, area.width - 110.0, 9.0};
    paintGauge(canvas, bar, race.markers.back().share, race.markers.back().colour);
    paintChequeredFlag(canvas, {bar.right() + 14.0, bar.centre().y});
    for (const RaceMarker& marker : race.markers) {
        const bool isOwn = &marker == &race.markers.back();
        const Vec2 pin{bar.left + bar.width * marker.share, bar.centre().y};
        const Colour colour = marker.left ? palette::kEdge : marker.colour;
        if (isOwn || race.markers.size() <= kMostFacesOnTrack) {
            const double radius = isOwn ? 25.0 : 21.0;
            const Vec2 face = pin - Vec2{0.0, radius + 12.0};
            strokeLine(canvas, pin, face, 4.0, kHudCream);
            fillDisc(canvas, face, radius, kHudCream);
            fillDisc(canvas, face, radius - 2.5, colour);
            context.icon("portrait", nameOf(marker.runner), face, radius / 44.0,
                         {.tint = palette::kWhite.faded(marker.left ? 0.4 : 1.0)});
        }
        fillDisc(canvas, pin, 7.5, kHudCream);
        fillDisc(canvas, pin, 5.2, colour);
    }
}

void paintRaceCall(PaintContext& context, const RaceView& race) {
    // In steps, because every size is another set of glyphs.
    const bool pops = race.callAge < 0.09s && !context.presentation.reducedMotion;
    const double size = (race.call.size() > 4 ? 84.0 : 140.0) * (pops ? 1.15 : 1.0);
    context.lettering.write(race.call, {context.viewport.size.x / 2.0, 205.0},
                            {Face::Display, size, palette::kGold, Align::Centre, true, 900.0});
}

}  // namespace

void paintRace(PaintContext& context, const RaceView& race, double right) {
    paintPosition(context, race);
    const double left = kPositionSlab.right() + 36.0;
    paintRaceTrack(context, race, {left, kPositionSlab.top, right - left, 92.0});
    paintRaceCall(context, race);
}

void paintRaceGaps(PaintContext& context, const RaceView& race, const Rect& area) {
    constexpr double kBetween = 30.0;
    constexpr double kAfterName = 10.0;
    Lettering& lettering = context.lettering;
    const double size = 18.0 + textGrowth(context) / 2.0;
    const auto widths = [&](const RaceGap& gap) {
        return Vec2{
            std::min(lettering.width(gap.name, Face::Label, size), area.width * 0.18),
            std::min(lettering.width(gap.gap, Face::Display, size + 1.0), area.width * 0.24)};
    };
    double width = 0.0;
    for (const RaceGap& gap : race.gaps) {
        width += widths(gap).x + kAfterName + widths(gap).y + kBetween;
    }
    if (race.gaps.empty()) {
        return;
    }
    const Vec2 middle = area.centre();
    paintPanel(context.canvas,
               {.area = {middle.x - width / 2.0 - 4.0, area.top, width + 8.0, area.height},
                .fill = palette::kPanel,
                .radius = area.height});
    double x = middle.x - (width - kBetween) / 2.0;
    for (const RaceGap& gap : race.gaps) {
        const Vec2 room = widths(gap);
        lettering.write(gap.name, {x, middle.y},
                        {.size = size, .colour = gap.colour, .maxWidth = room.x});
        lettering.write(gap.gap, {x + room.x + kAfterName, middle.y},
                        {.face = Face::Display, .size = size + 1.0, .maxWidth = room.y});
        x += room.x + kAfterName + room.y + kBetween;
    }
}

}  // namespace qd::render
