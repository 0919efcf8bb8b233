#include "render/hud/ribbon/tags.hpp"

#include <algorithm>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

struct StampLook {
    double textSize{};
    double margins{};
    double height{};
};

StampLook lookOfStamp(const Stamp& stamp) {
    return stamp.icon.empty() ? StampLook{20.0, 20.0, 23.0} : StampLook{25.0, 54.0, 44.0};
}

Vec2 sizeOfStamp(PaintContext& context, const Stamp& stamp) {
    constexpr double kWidestStamp = 172.0;
    const StampLook look = lookOfStamp(stamp);
    const double text = context.lettering.width(stamp.text, Face::Display, look.textSize);
    return {std::min(text + look.margins, kWidestStamp), look.height};
}

void paintStampIn(PaintContext& context, const Stamp& stamp, const Rect& area) {
    const bool large = !stamp.icon.empty();
    const StampLook look = lookOfStamp(stamp);
    paintPanel(context.canvas, {.area = area,
                                .fill = large ? palette::kOutline : stamp.colour,
                                .border = large ? stamp.colour : Colour{},
                                .radius = 5.0,
                                .slanted = true});
    if (large) {
        context.icon("icon", stamp.icon, {area.left + 25.0, area.centre().y}, 0.95);
    }
    context.lettering.write(
        stamp.text, {area.right() - 10.0, area.centre().y},
        {Face::Display, look.textSize, large ? palette::kWhite : palette::kOutline, Align::Right,
         false, area.width - look.margins});
}

}  // namespace

Stamp stampFor(Grade grade, int chain) {
    if (grade == Grade::Close) {
        return Stamp{tr("CLOSE!"), palette::kOrange};
    }
    if (grade == Grade::Good) {
        return Stamp{tr("GOOD"), palette::kSky};
    }
    return Stamp{chain > 1 ? tr("PERFECT ×{chain}", {{"chain", chain}}) : tr("PERFECT"),
                 palette::kLime};
}

std::optional<Stamp> stampFor(const HudView& hud) {
    switch (hud.ribbon.mood) {
        case Mood::Crashed:
            return Stamp{tr("CRASH!"), palette::kOrange, "cross"};
        case Mood::LifeLost:
            return Stamp{hud.lives == 1 ? tr("LAST LIFE!") : tr("LIFE LOST"), palette::kError,
                         "heart-broken"};
        case Mood::GameOver:
            return Stamp{tr("GAME OVER"), palette::kMuted, "heart-broken"};
        case Mood::Finished:
            return Stamp{tr("FINISHED!"), palette::kLime, "check"};
        case Mood::Live:
            break;
    }
    return std::nullopt;
}

void paintStamp(PaintContext& context, const Stamp& stamp, const RibbonPlaces& places) {
    const Rect& ribbon = places.area;
    const Vec2 size = sizeOfStamp(context, stamp);
    Rect area{places.metrics.left() - 20.0 - size.x,
              stamp.icon.empty() ? ribbon.top + 5.0 : ribbon.centre().y - size.y / 2.0, size.x,
              size.y};
    if (area.left < ribbon.left) {
        // Large text leaves no room behind the word, so it hangs under the ribbon.
        area.left = ribbon.left + 6.0;
        area.top = ribbon.bottom() + 2.0;
    }
    paintStampIn(context, stamp, area);
}

void paintStampOver(PaintContext& context, const Stamp& stamp, const Rect& panel) {
    const Vec2 size = sizeOfStamp(context, stamp);
    paintStampIn(context, stamp,
                 {panel.right() - 20.0 - size.x, panel.top + 8.0 - size.y, size.x, size.y});
}

void paintCaretFlag(PaintContext& context, const HudView& hud, const Rect& ribbon, double caret) {
    constexpr double kComboWidth = 38.0;
    constexpr double kCarryWidth = 68.0;
    const bool carries = hud.carry > 1.0;
    if (hud.comboTier == 1 && !carries) {
        return;
    }
    const double width = kComboWidth + (carries ? kCarryWidth : 0.0);
    const Rect flag{std::max(caret + 1.5 - width, ribbon.left), ribbon.top - 17.0, width, 22.0};
    context.canvas.fill({caret - 1.5, flag.bottom() - 4.0, 3.0, 16.0}, palette::kOrange);
    paintPanel(
        context.canvas,
        {.area = flag, .fill = palette::kOutline, .border = palette::kOrange, .radius = 5.0});
    const double y = flag.centre().y;
    context.lettering.write(Caption{}.add(U"×").whole(hud.comboTier).text(),
                            {flag.right() - kComboWidth / 2.0, y},
                            {Face::Display, 20.0, palette::kGold, Align::Centre});
    if (carries) {
        context.icon("badge", nameOf(Badge::Carry), {flag.left + 12.0, y}, 0.75);
        context.lettering.write(
            Caption{}.add(U"×").decimal(hud.carry, 1).text(), {flag.left + 26.0, y},
            {Face::Display, 18.0, palette::kWhite, Align::Left, false, kCarryWidth - 26.0});
    }
}

}  // namespace qd::render
