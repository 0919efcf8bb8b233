#include "render/hud/style.hpp"

#include <algorithm>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"

namespace qd::render {

namespace {

/// Above it, a hint needs the window's whole width.
constexpr Percent kLargeText{125.0};

}  // namespace

Colour colourOf(Badge badge) {
    switch (badge) {
        case Badge::Jump:
        case Badge::Prism:
        case Badge::Clean:
            return palette::kSky;
        case Badge::Roll:
        case Badge::Bomb:
        case Badge::Fog:
            return palette::kLilac;
        case Badge::Smash:
        case Badge::Boost:
        case Badge::Fast:
        case Badge::Carry:
            return palette::kOrange;
        case Badge::Spring:
            return palette::kLime;
        case Badge::Loop:
        case Badge::Fork:
        case Badge::Pair:
            return palette::kTeal;
        case Badge::Shoot:
            return palette::kPink;
        case Badge::Boss:
            return palette::kError;
        case Badge::Emerald:
            return kEmeraldGreen;
        case Badge::Super:
        case Badge::Bank:
            break;
    }
    return palette::kGold;
}

double throb(const PaintContext& context, Seconds period) {
    return context.presentation.reducedMotion ? 1.0 : pulse(context.now, period);
}

double textGrowth(const PaintContext& context) {
    return textGrowth(context.presentation.textSize);
}

std::vector<TextView> wrapLabel(PaintContext& context, TextView text, double size, double width) {
    std::vector<TextView> lines;
    while (!text.empty()) {
        std::size_t end = text.size();
        while (context.lettering.width(text.substr(0, end), Face::Label, size) > width) {
            const std::size_t space = text.substr(0, end).rfind(U' ');
            if (space == TextView::npos) {
                break;
            }
            end = space;
        }
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

WrappedLabel fitLabel(PaintContext& context, TextView text, Vec2 room, double largest,
                      double smallest) {
    WrappedLabel label{wrapLabel(context, text, largest, room.x), largest};
    const auto isTooWide = [&](TextView line) {
        return context.lettering.width(line, Face::Label, label.size) > room.x;
    };
    while (label.size > smallest &&
           (label.size * static_cast<double>(label.lines.size()) > room.y ||
            std::ranges::any_of(label.lines, isTooWide))) {
        label.size = std::max(smallest, label.size - 2.0);
        label.lines = wrapLabel(context, text, label.size, room.x);
    }
    return label;
}

void writeSideWord(PaintContext& context, TextView word, std::size_t typed, Vec2 place, double size,
                   Colour colour) {
    typed = std::min(typed, word.size());
    const double lit =
        context.lettering.write(word.substr(0, typed), place, {Face::Typing, size, palette::kGold});
    context.canvas.fill({place.x, place.y + size * 0.5, lit, 2.5}, palette::kGold);
    context.lettering.write(word.substr(typed), place + Vec2{lit, 0.0},
                            {Face::Typing, size, typed > 0 ? palette::kWhite : colour});
}

LowerHud LowerHud::in(Vec2 windowSize, Percent textSize) {
    constexpr double kMargin = 16.0;
    constexpr double kGap = 7.0;
    constexpr double kSideWidth = 204.0;
    // The words' badges stand on the ribbon's top edge.
    constexpr double kBadgeRoom = 15.0;
    const double extra = std::max(0.0, ribbonTextSize(textSize) * 1.5 - 84.0);
    const Rect ribbon{kMargin, windowSize.y - kRibbonClearance + kBadgeRoom - extra,
                      windowSize.x - 2.0 * kMargin, 84.0 + extra};
    if (textSize > kLargeText) {
        // The ribbon hangs its stamps at the left.
        constexpr double kStampRoom = 182.0;
        const Rect fuel{kMargin + kStampRoom, ribbon.bottom() + 3.0, kSideWidth, 28.0};
        const Rect quills{ribbon.right() - kSideWidth, fuel.top, kSideWidth, fuel.height};
        return {.ribbon = ribbon,
                .fuel = fuel,
                .quills = quills,
                .pace = {fuel.right() + kGap, fuel.top, quills.left - fuel.right() - 2.0 * kGap,
                         fuel.height},
                .hint = {kMargin, fuel.bottom() + 2.0, ribbon.width, 42.0},
                .hintStart = fuel.left};
    }
    const double top = ribbon.bottom() + kGap;
    const double height = windowSize.y - top - 8.0;
    const Rect pace{kMargin + kSideWidth + 10.0, top, ribbon.width - 2.0 * (kSideWidth + 10.0),
                    28.0};
    return {.ribbon = ribbon,
            .fuel = {kMargin, top, kSideWidth, height},
            .quills = {ribbon.right() - kSideWidth, top, kSideWidth, height},
            .pace = pace,
            .hint = {pace.left, pace.bottom() + 4.0, pace.width, 34.0},
            .hintStart = pace.left};
}

LowerHud LowerHud::aroundLines(const Rect& panel, Percent textSize) {
    constexpr double kMargin = 16.0;
    constexpr Vec2 kSupply{204.0, 59.0};
    const Rect pace{kMargin, panel.bottom() + 5.0, 402.0, 28.0};
    const double beside = pace.right() + 10.0;
    const double leftmost = textSize > kLargeText ? kMargin : beside;
    return {.ribbon = panel,
            .fuel = {kMargin, panel.bottom() - 2.0 * kSupply.y - 6.0, kSupply.x, kSupply.y},
            .quills = {kMargin, panel.bottom() - kSupply.y, kSupply.x, kSupply.y},
            .pace = pace,
            .hint = {leftmost, pace.top - 2.0, panel.right() - leftmost, 32.0},
            .hintStart = beside};
}

void paintGauge(Canvas& canvas, const Rect& area, double share, Colour colour) {
    paintPanel(canvas, {.area = area, .fill = kHudTrack});
    if (share > 0.0) {
        const double width = std::max(area.width * std::min(share, 1.0), area.height);
        paintPanel(canvas, {.area = {area.left, area.top, width, area.height}, .fill = colour});
    }
}

namespace {

/// No fewer pixels than can be read, however small the window.
double headingSize(const PaintContext& context) {
    return std::max(15.0, std::min(11.0 * context.canvas.pixel(), 18.0));
}

}  // namespace

void writeHeading(PaintContext& context, TextView text, Vec2 place, double maxWidth) {
    context.lettering.write(
        text, place,
        {.size = headingSize(context), .colour = palette::kMuted, .maxWidth = maxWidth});
}

double overhangOf(PaintContext& context, TextView heading, double room) {
    return std::max(0.0,
                    context.lettering.width(heading, Face::Label, headingSize(context)) - room);
}

}  // namespace qd::render
