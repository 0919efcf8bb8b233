#include "render/hud/lower_panels.hpp"

#include <algorithm>
#include <cmath>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"
#include "render/hud/race.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

constexpr double kWaryShare = 0.45;
/// On the pace bar, for each character that the ghost is ahead.
constexpr double kGhostStep = 7.0;
constexpr int kFuelCells = 8;
constexpr int kMostQuillPips = 24;
constexpr double kHintPadding = 18.0;

Colour paceColour(const PaceView& pace) {
    if (!pace.timeLeft) {
        return palette::kEdge;
    }
    if (pace.urgent) {
        return palette::kError;
    }
    return pace.barShare < kWaryShare ? palette::kGold : palette::kTeal;
}

void paintGhostMarker(PaintContext& context, Chars lead, const Rect& track, double knob) {
    const double x = std::clamp(knob - lead.value * kGhostStep, track.left, track.right());
    context.icon("icon", "ghost", {x, track.centre().y}, 0.72);
    const auto letters = std::llround(lead.value);
    context.lettering.write(Caption{}.add(letters >= 0 ? U"+" : U"").whole(letters).text(),
                            {track.right() + 62.0, track.centre().y},
                            {.size = 17.0,
                             .colour = letters >= 0 ? palette::kLime : palette::kPink,
                             .align = Align::Right,
                             .maxWidth = 46.0});
}

void paintPaceBar(PaintContext& context, const PaceView& pace, const Rect& area) {
    Canvas& canvas = context.canvas;
    const bool urgent = pace.urgent;
    const Colour colour = paceColour(pace);
    const Colour alarm = mix(palette::kPanel, palette::kError, 0.5 + 0.5 * throb(context, 0.4s));
    paintPanel(canvas,
               {.area = area, .fill = palette::kPanel, .border = urgent ? alarm : Colour{}});

    const double y = area.centre().y;
    const Text heading =
        pace.pace ? tr("PACE {speed}", {{"speed", std::llround(pace.pace->value)}}) : tr("PACE");
    // With room for any pace, so that the bar keeps still.
    const double start = 104.0 + overhangOf(context, tr("PACE {speed}", {{"speed", 888}}), 80.0);
    const Rect track{area.left + start, y - 5.0,
                     area.width - start - (pace.ghostLead ? 142.0 : 92.0), 10.0};
    const double share = std::clamp(pace.barShare, 0.0, 1.0);
    const double knob = track.left + track.width * share;
    paintGauge(canvas, track, share, colour);
    if (pace.timeLeft) {
        fillDisc(canvas, {knob, y}, 9.0, palette::kWhite);
        fillDisc(canvas, {knob, y}, 6.8, urgent ? palette::kError : palette::kOrange);
    }
    if (pace.ghostLead) {
        paintGhostMarker(context, *pace.ghostLead, track, knob);
    }

    writeHeading(context, heading, {area.left + 16.0, y});
    if (pace.timeLeft) {
        const Text time =
            tr("{seconds} s",
               {{"seconds", Caption{}.decimal(std::max(pace.timeLeft->count(), 0.0), 1).text()}});
        context.lettering.write((urgent ? U"! " : U"") + time, {area.right() - 16.0, y},
                                {.face = Face::Display,
                                 .size = 19.0,
                                 .colour = colour,
                                 .align = Align::Right,
                                 .maxWidth = 62.0});
    }
}

double hintSize(const PaintContext& context, const LowerHud& layout) {
    return std::min(22.0 + textGrowth(context), layout.hint.height - 2.0);
}

Rect hintArea(PaintContext& context, TextView hint, const LowerHud& layout) {
    const Rect& room = layout.hint;
    const double text = context.lettering.width(hint, Face::Label, hintSize(context, layout));
    const double width = std::min(text + 2.0 * kHintPadding, room.width);
    return {std::min(layout.hintStart, room.right() - width), room.top, width, room.height};
}

void paintHint(PaintContext& context, TextView hint, const LowerHud& layout) {
    const Rect area = hintArea(context, hint, layout);
    paintPanel(
        context.canvas,
        {.area = area, .fill = kHudCream, .border = palette::kOutline, .radius = area.height});
    context.lettering.write(hint, area.centre(),
                            {.size = hintSize(context, layout),
                             .colour = palette::kOutline,
                             .align = Align::Centre,
                             .maxWidth = layout.hint.width - 2.0 * kHintPadding});
}

/// A fuel or quill panel.
struct Supply {
    Rect area;
    std::string_view icon;
    Text heading;
    Colour border;
    int pips{};
    double share{};
    Colour pipColour;
};

void paintPips(Canvas& canvas, const Rect& row, const Supply& supply) {
    const double step = row.width / supply.pips;
    const double width = std::min(step - 2.5, step * 0.84);
    const double lean = row.height * kLean;
    for (int index = 0; index < supply.pips; ++index) {
        const double left = row.left + step * index;
        const double right = left + width - 1.0;
        const Colour colour =
            index + 0.01 < supply.share * supply.pips ? supply.pipColour : kHudTrack;
        fillConvex(canvas,
                   std::array{Vec2{left + lean, row.top}, Vec2{right + lean, row.top},
                              Vec2{right, row.bottom()}, Vec2{left, row.bottom()}},
                   colour, colour);
    }
}

void paintSupply(PaintContext& context, const Supply& supply) {
    const Rect& area = supply.area;
    paintPanel(context.canvas, {.area = area, .fill = palette::kPanel, .border = supply.border});
    const Rect row{area.left + 54.0, area.bottom() - 19.0, area.width - 68.0, 10.0};
    paintPips(context.canvas, row, supply);
    const bool isSlim = area.height < 40.0;
    context.icon("icon", supply.icon, {area.left + 28.0, area.centre().y}, isSlim ? 0.8 : 1.1);
    if (!isSlim) {
        writeHeading(context, supply.heading, {row.left, area.top + 23.0}, row.width);
    }
}

void paintWeapons(PaintContext& context, const HudView& hud, const LowerHud& layout) {
    const WeaponsView& weapons = *hud.weapons;
    const Colour flame = weapons.boosting
                             ? mix(palette::kOrange, palette::kGold, throb(context, 0.35s))
                             : palette::kOrange;
    if (weapons.fuel) {
        paintSupply(context,
                    {.area = layout.fuel,
                     .icon = "fuel",
                     .heading = weapons.boosting ? tr("BOOSTING") : tr("FUEL"),
                     .border = *weapons.fuel >= 1.0 || weapons.boosting ? flame : kHudTrack,
                     .pips = kFuelCells,
                     .share = *weapons.fuel,
                     .pipColour = flame});
    }
    const int quiver = std::max(weapons.quiver, 1);
    paintSupply(context, {.area = layout.quills,
                          .icon = "quill",
                          .heading = tr("QUILLS  {count}", {{"count", weapons.quills}}),
                          .border = kHudTrack,
                          .pips = std::min(quiver, kMostQuillPips),
                          .share = static_cast<double>(weapons.quills) / quiver,
                          .pipColour = kHudCream});
}

}  // namespace

void paintLowerPanels(PaintContext& context, const HudView& hud, const LowerHud& layout) {
    const Text& hint = hud.ribbon.hint.empty() ? hud.ribbon.tip : hud.ribbon.hint;
    // Under still lines, a long hint in large text has the pace's room too. The fuse still shows.
    const bool showsPace = hint.empty() || layout.hint.top >= layout.pace.bottom() ||
                           hintArea(context, hint, layout).left >= layout.pace.right();
    if (showsPace && hud.race) {
        paintRaceGaps(context, *hud.race, layout.pace);
    } else if (showsPace) {
        paintPaceBar(context, hud.pace, layout.pace);
    }
    if (!hint.empty()) {
        paintHint(context, hint, layout);
    }
    if (hud.weapons) {
        paintWeapons(context, hud, layout);
    }
}

}  // namespace qd::render
