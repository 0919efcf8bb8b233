#include "render/hud/cards.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "render/drawing/shapes.hpp"

namespace qd::render {

namespace {

constexpr Seconds kCardPulse{0.6};
constexpr Seconds kCardDrop{0.22};
constexpr Vec2 kCardSize{262.0, 236.0};
constexpr double kCardGap = 16.0;
constexpr double kCardTop = 122.0;
constexpr double kCardPicture = 108.0;
constexpr double kCardHeaderBottom = 104.0;

struct FamilyLook {
    Colour colour;
    Colour rays;
    Message name;
};

FamilyLook lookOf(CardFamily family) {
    constexpr std::array kLooks{FamilyLook{palette::kSky, rgb(0x2FB4F0), message("POWER")},
                                FamilyLook{palette::kGold, rgb(0xF5B429), message("RICHES")},
                                FamilyLook{palette::kLime, rgb(0x7FD43A), message("FLOW")},
                                FamilyLook{palette::kPink, rgb(0xEE4F88), message("RISK")}};
    return kLooks.at(static_cast<std::size_t>(family));
}

void paintCardPicture(PaintContext& context, const CardView& card, const Rect& area) {
    const FamilyLook look = lookOf(card.family);
    Canvas& canvas = context.canvas;
    canvas.fill(area, look.colour);
    const std::array corners{Vec2{area.left, area.top}, Vec2{area.right(), area.top},
                             Vec2{area.right(), area.bottom()}, Vec2{area.left, area.bottom()}};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners.at(side);
        const Vec2 step =
            (corners.at((side + 1) % corners.size()) - from) / (side % 2 == 0 ? 6.0 : 4.0);
        for (int ray = 0; ray < (side % 2 == 0 ? 6 : 4); ray += 2) {
            fillConvex(canvas,
                       std::array{area.centre(), from + step * ray, from + step * (ray + 1)},
                       look.rays, look.rays);
        }
    }
    const double scale = area.height / kCardPicture;
    fillDisc(canvas, area.centre(), 50.0 * scale, mix(look.colour, palette::kWhite, 0.45));
    context.icon("card", card.name.text, area.centre(), 0.98 * scale);
    const Text name = tr(look.name);
    const double width = std::min(context.lettering.width(name, Face::Label, 15.0), 84.0) + 22.0;
    const Rect tag{area.left - 2.0, area.bottom() - 16.0, width, 25.0};
    paintPanel(canvas, {.area = tag, .fill = look.colour, .border = palette::kPanel});
    context.lettering.write(name, tag.centre(),
                            {Face::Label, 15.0, palette::kPanel, Align::Centre, false, 84.0});
}

void paintCardEffect(PaintContext& context, TextView effect, const Rect& area) {
    constexpr double kLeading = 1.12;
    const auto [lines, size] = fitLabel(context, effect, {area.width, area.height / kLeading},
                                        18.0 + textGrowth(context), 15.0);
    const double step = size * kLeading;
    double y = area.centre().y - step * (static_cast<double>(lines.size()) - 1.0) / 2.0;
    for (const TextView line : lines) {
        context.lettering.write(
            line, {area.centre().x, y},
            {Face::Label, size, rgb(0xE4E9FF), Align::Centre, false, area.width});
        y += step;
    }
}

void paintOfferedCard(PaintContext& context, const OfferedCard& card, const Rect& area) {
    Canvas& canvas = context.canvas;
    const Colour colour = lookOf(card.card.family).colour;
    paintPanel(canvas, {.area = grownBy(area, card.typed > 0 ? 8.0 : 3.0),
                        .fill = colour,
                        .border = card.typed > 0 ? palette::kWhite : Colour{},
                        .radius = 20.0});
    paintPanel(canvas, {.area = area, .fill = palette::kPanel, .radius = 17.0});
    // Large text takes some of its room from the picture.
    const double picture = kCardPicture - 2.0 * textGrowth(context);
    paintCardPicture(context, card.card,
                     {area.left + 8.0, area.top + 8.0, area.width - 16.0, picture});
    const Rect box{area.left + 12.0, area.top + picture + 20.0, area.width - 24.0, 52.0};
    paintPanel(canvas, {.area = box, .fill = kHudHighlight, .radius = 10.0});
    constexpr double kWordSize = 42.0;
    const double natural =
        std::max(context.lettering.width(card.word, Face::Typing, kWordSize), 1.0);
    const double width = std::min(natural, box.width - 16.0);
    writeSideWord(context, card.word, card.typed, box.centre() - Vec2{width / 2.0, 2.0},
                  kWordSize * width / natural, card.live ? palette::kWhite : palette::kMuted);
    paintCardEffect(context, card.effect,
                    {box.left, box.bottom(), box.width, area.bottom() - box.bottom() - 2.0});
}

void paintOfferHeader(PaintContext& context, const CardOfferView& offer) {
    const Rect area{context.viewport.size.x / 2.0 - 202.0, 14.0, 500.0, kCardHeaderBottom - 14.0};
    paintPanel(context.canvas, {.area = area, .fill = palette::kPanel, .radius = 16.0});
    context.lettering.write(offer.title, {area.left + 20.0, area.top + 22.0},
                            {Face::Display, 26.0, palette::kGold, Align::Left, false, 240.0});
    context.lettering.write(offer.detail, {area.right() - 20.0, area.top + 22.0},
                            {Face::Label, 18.0, palette::kMuted, Align::Right, false, 208.0});
    context.lettering.write(
        tr("Type a card's word to take it"), {area.left + 20.0, area.top + 50.0},
        {.size = 21.0 + textGrowth(context) / 2.0, .maxWidth = area.width - 40.0});
    context.icon("icon", "hourglass", {area.left + 27.0, area.bottom() - 16.0}, 0.6);
    paintGauge(context.canvas, {area.left + 44.0, area.bottom() - 20.0, area.width - 64.0, 8.0},
               offer.shareLeft, palette::kGold);
}

}  // namespace

Vec2 CardPainter::heldSlot(std::size_t index, std::size_t held) {
    // A large hand is fanned, to keep clear of the middle.
    const double step = std::min(41.0, 123.0 / std::max(static_cast<double>(held) - 1.0, 1.0));
    return {290.0 + step * static_cast<double>(index), 42.0};
}

void CardPainter::paintHeld(PaintContext& context, const HudView& hud) {
    for (std::size_t index = 0; index < hud.heldCards.size(); ++index) {
        const CardView& card = hud.heldCards[index];
        const double lit = played_[card.name.text].left(context.now, kCardPulse);
        const double scale = context.presentation.reducedMotion ? 1.0 : 1.0 + 0.3 * lit * lit;
        const Vec2 centre = heldSlot(index, hud.heldCards.size());
        const Vec2 half = Vec2{19.0, 25.0} * scale;
        paintPanel(context.canvas,
                   {.area = {centre.x - half.x, centre.y - half.y, 2.0 * half.x, 2.0 * half.y},
                    .fill = mix(lookOf(card.family).colour, palette::kWhite, 0.6 * lit),
                    .border = lit > 0.0 ? palette::kWhite : palette::kPanel,
                    .radius = 7.0});
        context.icon("card", card.name.text, centre, 0.31 * scale);
    }
}

void CardPainter::paintPops(PaintContext& context, const HudView& hud, Vec2 place) {
    for (const CardView& card : hud.heldCards) {
        const double age = played_[card.name.text].progress(context.now, kCardPulse);
        if (age >= 1.0) {
            continue;
        }
        const double rise = context.presentation.reducedMotion ? 0.0 : 12.0 * easeOut(age);
        const double opacity = 4.0 * (1.0 - age);
        fillDisc(context.canvas, place - Vec2{0.0, rise}, 17.0,
                 lookOf(card.family).colour.faded(opacity));
        context.icon("card", card.name.text, place - Vec2{0.0, rise}, 0.3,
                     {.tint = palette::kWhite.faded(opacity)});
        place.x += 37.0;
    }
}

void CardPainter::paintOffer(PaintContext& context, const HudView& hud) {
    if (!std::exchange(offering_, hud.cardOffer.has_value())) {
        offered_.mark(context.now);
    }
    if (!hud.cardOffer) {
        return;
    }
    const CardOfferView& offer = *hud.cardOffer;
    const double step = kCardSize.x + kCardGap;
    // Ahead of the hero, so that no jump or slope takes him behind them.
    const double left = std::max(
        (context.viewport.size.x + kCardGap - step * static_cast<double>(offer.places)) / 2.0,
        HeroLane::in(context.viewport.size).right + 8.0);
    const double drop = context.presentation.reducedMotion
                            ? 0.0
                            : 10.0 * (1.0 - easeOut(offered_.progress(context.now, kCardDrop)));
    for (const OfferedCard& card : offer.cards) {
        paintOfferedCard(context, card,
                         {left + step * static_cast<double>(card.place), kCardTop - drop,
                          kCardSize.x, kCardSize.y + 5.0 * textGrowth(context)});
    }
    paintOfferHeader(context, offer);
}

}  // namespace qd::render
