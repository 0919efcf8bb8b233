#include "render/hud/side_words.hpp"

#include <algorithm>

#include "render/drawing/shapes.hpp"

namespace qd::render {

namespace {

constexpr double kShelfWordRow = 38.0;
constexpr double kShelfNoteRow = 18.0;
/// With more offers than this, those that need no urgent choice go without their notes.
constexpr std::size_t kRoomyOffers = 4;

void paintSideWord(PaintContext& context, const OfferView& offer, std::size_t notes,
                   const Rect& area) {
    const bool resting = offer.kind == Badge::Boss && !offer.charged;
    const Colour colour = offer.charged ? palette::kGold : colourOf(offer.kind);
    const bool calls = offer.charged || offer.timeLeft || offer.notes.size() > 1;
    const Colour border = mix(colour, palette::kWhite, calls ? 0.7 * throb(context, 0.8s) : 0.0);
    if (offer.charged) {
        paintPanel(context.canvas,
                   {.area = grownBy(area, 3.0), .fill = palette::kGold, .radius = 16.0});
    }
    paintPanel(context.canvas, {.area = area,
                                .fill = offer.charged ? rgb(0x5A2410) : palette::kPanel,
                                .border = offer.live && !resting ? border : palette::kEdge,
                                .radius = 13.0});
    const Vec2 badge{area.left + 23.0, area.top + 21.0};
    if (offer.timeLeft) {
        strokeCircle(context.canvas, badge, 15.5, 3.5, palette::kWhite,
                     std::clamp(*offer.timeLeft, 0.0, 1.0));
    }
    context.icon("badge", nameOf(offer.kind), badge, 0.9,
                 {.tint = palette::kWhite.faded(offer.live && !resting ? 1.0 : 0.55)});
    const double wanted = std::clamp(0.28 * context.presentation.textSize.value, 24.0, 32.0);
    const double natural = context.lettering.width(offer.text, Face::Typing, wanted);
    const double size = wanted * std::min(1.0, (area.width - 54.0) / std::max(natural, 1.0));
    const Colour ink = resting ? palette::kMuted : palette::kWhite;
    writeSideWord(context, offer.text, offer.typed, {area.left + 46.0, badge.y - 2.0}, size,
                  offer.live ? ink : palette::kMuted.faded(0.7));
    double y = area.top + kShelfWordRow + 7.0;
    for (std::size_t line = 0; line < std::min(notes, offer.notes.size()); ++line) {
        const Colour first = resting ? palette::kMuted : colour;
        context.lettering.write(
            offer.notes[line], {area.left + 12.0, y},
            {.size = 16.0, .colour = line == 0 ? first : kHudCream, .maxWidth = area.width - 22.0});
        y += kShelfNoteRow;
    }
}

}  // namespace

void SideWordShelf::arrange(const HudView& hud) {
    const std::vector<OfferView>& offers = hud.ribbon.offers;
    const bool typing =
        std::ranges::any_of(offers, [](const OfferView& offer) { return offer.typed > 0; });
    if (!typing) {
        std::erase_if(rows_, [&](const Row& row) {
            return std::ranges::count(offers, row.id, &OfferView::id) == 0;
        });
    }
    for (const OfferView& offer : offers) {
        const bool brief =
            hud.cardOffer || (offers.size() > kRoomyOffers && offer.notes.size() == 1);
        const std::size_t notes = brief ? 0 : offer.notes.size();
        if (const auto row = std::ranges::find(rows_, offer.id, &Row::id); row == rows_.end()) {
            rows_.push_back({offer.id, notes});
        } else if (!typing) {
            row->notes = notes;
        }
    }
}

void SideWordShelf::paint(PaintContext& context, const HudView& hud, const Rect& ribbon) {
    constexpr double kWidth = 216.0;
    arrange(hud);
    const double left =
        std::max(ribbon.left, HeroLane::in(context.viewport.size).left - kWidth - 8.0);
    double bottom = ribbon.top - 18.0;
    for (const Row& row : rows_) {
        const double height = kShelfWordRow + 3.0 + kShelfNoteRow * static_cast<double>(row.notes);
        const auto offer = std::ranges::find(hud.ribbon.offers, row.id, &OfferView::id);
        if (offer != hud.ribbon.offers.end()) {
            paintSideWord(context, *offer, row.notes, {left, bottom - height, kWidth, height});
        }
        bottom -= height + 5.0;
    }
}

}  // namespace qd::render
