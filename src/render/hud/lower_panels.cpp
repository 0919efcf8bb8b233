#include "render/hud/lower_panels.hpp"

#include <algorithm>
#include <cmath>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

constexpr double kWaryShare = 0.45;
constexpr double kUrgentShare = 0.22;
/// On the pace bar, for each character that the ghost is ahead.
constexpr double kGhostStep = 7.0;
constexpr int kFuelCells = 8;
constexpr int kMostQuillPips = 24;
constexpr double kOfferHeight = 50.0;

/// 0 to 1 and back, for what wants noticing. It holds still with reduced motion.
double throb(const PaintContext& context, Seconds period) {
    return context.presentation.reducedMotion ? 1.0 : pulse(context.now, period);
}

Colour paceColour(const PaceView& pace) {
    if (!pace.timeLeft) {
        return palette::kEdge;
    }
    if (pace.barShare < kUrgentShare) {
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
    const bool urgent = pace.timeLeft && pace.barShare < kUrgentShare;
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

void paintHint(PaintContext& context, TextView hint, const Rect& area) {
    constexpr double kSize = 22.0;
    constexpr double kPadding = 18.0;
    const double width =
        std::min(context.lettering.width(hint, Face::Label, kSize) + 2.0 * kPadding, area.width);
    paintPanel(context.canvas,
               {.area = {area.centre().x - width / 2.0, area.top, width, area.height},
                .fill = rgb(0xFFF3D6),
                .border = palette::kOutline,
                .radius = area.height});
    context.lettering.write(hint, area.centre(),
                            {.size = kSize,
                             .colour = palette::kOutline,
                             .align = Align::Centre,
                             .maxWidth = area.width - 2.0 * kPadding});
}

/// The letters typed so far are lit and underlined.
void writeSideWord(PaintContext& context, const OfferView& offer, Vec2 place, double size,
                   Colour colour) {
    const TextView text = offer.text;
    const std::size_t typed = std::min(offer.typed, text.size());
    const double lit = context.lettering.width(text.substr(0, typed), Face::Typing, size);
    context.canvas.fill({place.x, place.y + size * 0.5, lit, 2.5}, palette::kGold);
    context.lettering.write(text.substr(0, typed), place, {Face::Typing, size, palette::kGold});
    const Colour rest = typed > 0 ? palette::kWhite : colour;
    context.lettering.write(text.substr(typed), place + Vec2{lit, 0.0},
                            {Face::Typing, size, offer.live ? rest : palette::kMuted.faded(0.7)});
}

/// A fuel or quill panel.
struct Supply {
    Rect area;
    std::string_view icon;
    /// Shown while no side word is on offer.
    Text heading;
    const OfferView* offer{};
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
    context.icon("icon", supply.icon, {area.left + 28.0, area.centre().y}, 1.1);
    const Vec2 line{row.left, area.top + 20.0};
    if (supply.offer == nullptr) {
        writeHeading(context, supply.heading, line + Vec2{0.0, 3.0}, row.width);
        return;
    }
    const auto letters = static_cast<double>(std::max<std::size_t>(supply.offer->text.size(), 1));
    writeSideWord(context, *supply.offer, line,
                  std::min(27.0, row.width / letters / fonts::kCellWidth),
                  colourOf(supply.offer->kind));
}

const OfferView* offerOf(const RibbonView& ribbon, Badge kind) {
    const auto found = std::ranges::find(ribbon.offers, kind, &OfferView::kind);
    return found == ribbon.offers.end() ? nullptr : &*found;
}

void paintWeapons(PaintContext& context, const HudView& hud, const LowerHud& layout) {
    const WeaponsView& weapons = *hud.weapons;
    const OfferView* boost = offerOf(hud.ribbon, Badge::Boost);
    const OfferView* bomb = offerOf(hud.ribbon, Badge::Bomb);
    const Colour flame = weapons.boosting
                             ? mix(palette::kOrange, palette::kGold, throb(context, 0.35s))
                             : palette::kOrange;
    if (weapons.fuel) {
        paintSupply(context, {.area = layout.fuel,
                              .icon = "fuel",
                              .heading = weapons.boosting ? tr("BOOSTING") : tr("FUEL"),
                              .offer = boost,
                              .border = boost != nullptr || weapons.boosting ? flame : kHudTrack,
                              .pips = kFuelCells,
                              .share = *weapons.fuel,
                              .pipColour = flame});
    }
    const int quiver = std::max(weapons.quiver, 1);
    paintSupply(context, {.area = layout.quills,
                          .icon = bomb != nullptr ? "bomb" : "quill",
                          .heading = tr("QUILLS  {count}", {{"count", weapons.quills}}),
                          .offer = bomb,
                          .border = bomb != nullptr ? colourOf(Badge::Bomb) : kHudTrack,
                          .pips = std::min(quiver, kMostQuillPips),
                          .share = static_cast<double>(weapons.quills) / quiver,
                          .pipColour = rgb(0xFFF3D6)});
}

/// Returns its width.
double paintOfferPill(PaintContext& context, const OfferView& offer, Vec2 corner) {
    constexpr double kRewardSize = 18.0;
    const double size = std::clamp(30.0 * context.presentation.textSize.value / 100.0, 26.0, 38.0);
    const double word = context.lettering.width(offer.text, Face::Typing, size);
    const double reward = context.lettering.width(offer.reward, Face::Label, kRewardSize);
    const Rect area{corner.x, corner.y, word + (reward > 0.0 ? reward + 14.0 : 0.0) + 72.0,
                    kOfferHeight};
    const Colour colour = colourOf(offer.kind);
    const Colour border = mix(colour, palette::kWhite, 0.7 * throb(context, 0.8s));
    paintPanel(context.canvas, {.area = area,
                                .fill = palette::kPanel,
                                .border = offer.live ? border : palette::kEdge,
                                .radius = kOfferHeight});
    const Vec2 badge{area.left + kOfferHeight / 2.0, area.centre().y};
    if (offer.timeLeft) {
        strokeCircle(context.canvas, badge, 18.5, 4.0, palette::kWhite,
                     std::clamp(*offer.timeLeft, 0.0, 1.0));
    }
    context.icon("badge", nameOf(offer.kind), badge, 1.05,
                 {.tint = palette::kWhite.faded(offer.live ? 1.0 : 0.6)});
    writeSideWord(context, offer, {area.left + 54.0, badge.y - 2.0}, size, palette::kWhite);
    context.lettering.write(offer.reward, {area.right() - 18.0, badge.y},
                            {.size = kRewardSize, .colour = colour, .align = Align::Right});
    return area.width;
}

/// They stand by the current word, where the eyes are and the course has already been run.
void paintOffers(PaintContext& context, const HudView& hud, const Rect& ribbon) {
    Vec2 corner{ribbon.left, ribbon.top - kOfferHeight - 20.0};
    for (const OfferView& offer : hud.ribbon.offers) {
        const bool inSupply = offer.kind == Badge::Boost || offer.kind == Badge::Bomb;
        if (!inSupply || !hud.weapons) {
            corner.x += paintOfferPill(context, offer, corner) + 10.0;
        }
    }
}

}  // namespace

void paintLowerPanels(PaintContext& context, const HudView& hud, const LowerHud& layout) {
    paintPaceBar(context, hud.pace, layout.pace);
    if (!hud.ribbon.hint.empty()) {
        paintHint(context, hud.ribbon.hint, layout.hint);
    }
    if (hud.weapons) {
        paintWeapons(context, hud, layout);
    }
    paintOffers(context, hud, layout.ribbon);
}

}  // namespace qd::render
