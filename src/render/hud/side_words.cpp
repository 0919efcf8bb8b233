#include "render/hud/side_words.hpp"

#include <algorithm>

#include "render/drawing/shapes.hpp"

namespace qd::render {

namespace {

constexpr double kShelfWidth = 216.0;
constexpr double kShelfNoteWidth = kShelfWidth - 22.0;
constexpr double kShelfNoteSize = 16.0;
constexpr double kShelfGap = 5.0;
/// Under the power-ups.
constexpr double kShelfTop = 192.0;
/// With more offers than this, those that need no urgent choice go without their notes.
constexpr std::size_t kRoomyOffers = 4;

double shelfWordRow(const PaintContext& context) {
    return 38.0 + textGrowth(context);
}

double shelfRowHeight(const PaintContext& context, std::size_t lines, double noteSize) {
    return shelfWordRow(context) + 3.0 + (noteSize + 2.0) * static_cast<double>(lines);
}

struct NoteLine {
    TextView text;
    /// Of the first note, which says what the offer is.
    bool leads = false;
};

std::vector<NoteLine> noteLinesOf(PaintContext& context, const OfferView& offer, double size) {
    std::vector<NoteLine> lines;
    for (const Text& note : offer.notes) {
        const bool leads = lines.empty();
        for (const TextView line : size > kShelfNoteSize
                                       ? wrapLabel(context, note, size, kShelfNoteWidth)
                                       : std::vector<TextView>{note}) {
            lines.push_back({line, leads});
        }
    }
    return lines;
}

void paintSideWord(PaintContext& context, const OfferView& offer, std::size_t lines,
                   double noteSize, const Rect& area) {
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
    const Vec2 badge{area.left + 23.0, area.top + shelfWordRow(context) / 2.0 + 2.0};
    if (offer.timeLeft) {
        strokeCircle(context.canvas, badge, 15.5, 3.5, palette::kWhite,
                     std::clamp(*offer.timeLeft, 0.0, 1.0));
    }
    context.icon("badge", nameOf(offer.kind), badge, 0.9,
                 {.tint = palette::kWhite.faded(offer.live && !resting ? 1.0 : 0.55)});
    const double wanted =
        std::clamp(0.28 * context.presentation.textSize.value, 24.0, 32.0 + textGrowth(context));
    const double natural = context.lettering.width(offer.text, Face::Typing, wanted);
    const double size = wanted * std::min(1.0, (area.width - 54.0) / std::max(natural, 1.0));
    const Colour ink = resting ? palette::kMuted : palette::kWhite;
    writeSideWord(context, offer.text, offer.typed, {area.left + 46.0, badge.y - 2.0}, size,
                  offer.live ? ink : palette::kMuted.faded(0.7));
    if (lines == 0) {
        return;
    }
    std::vector<NoteLine> notes = noteLinesOf(context, offer, noteSize);
    if (notes.size() > lines) {
        // They have changed while the rows are holding still.
        notes = noteLinesOf(context, offer, kShelfNoteSize);
        notes.resize(std::min(notes.size(), lines));
    }
    const Colour first = resting ? palette::kMuted : colour;
    double y = area.top + shelfWordRow(context) + noteSize / 2.0 - 1.0;
    for (const NoteLine& note : notes) {
        context.lettering.write(note.text, {area.left + 12.0, y},
                                {.size = noteSize,
                                 .colour = note.leads ? first : kHudCream,
                                 .maxWidth = kShelfNoteWidth});
        y += noteSize + 2.0;
    }
}

}  // namespace

void SideWordShelf::arrange(PaintContext& context, const HudView& hud, double room) {
    const std::vector<OfferView>& offers = hud.ribbon.offers;
    const auto linesFor = [&](const OfferView& offer) {
        const bool brief =
            hud.cardOffer || (offers.size() > kRoomyOffers && offer.notes.size() == 1);
        return brief ? 0 : noteLinesOf(context, offer, noteSize_).size();
    };
    const auto height = [&] {
        double sum = 0.0;
        for (const OfferView& offer : offers) {
            sum += shelfRowHeight(context, linesFor(offer), noteSize_) + kShelfGap;
        }
        return sum;
    };
    const bool typing =
        std::ranges::any_of(offers, [](const OfferView& offer) { return offer.typed > 0; });
    if (!typing) {
        std::erase_if(rows_, [&](const Row& row) {
            return std::ranges::count(offers, row.id, &OfferView::id) == 0;
        });
    }
    if (!typing || rows_.empty()) {
        noteSize_ = kShelfNoteSize + textGrowth(context);
        while (noteSize_ > kShelfNoteSize && height() > room) {
            noteSize_ = std::max(kShelfNoteSize, noteSize_ - 2.0);
        }
    }
    for (const OfferView& offer : offers) {
        if (const auto row = std::ranges::find(rows_, offer.id, &Row::id); row == rows_.end()) {
            rows_.push_back({offer.id, linesFor(offer)});
        } else if (!typing) {
            row->lines = linesFor(offer);
        }
    }
}

void SideWordShelf::paint(PaintContext& context, const HudView& hud, const Rect& ribbon) {
    double bottom = ribbon.top - 18.0;
    arrange(context, hud, bottom - kShelfTop);
    const double left =
        std::max(ribbon.left, HeroLane::in(context.viewport.size).left - kShelfWidth - 8.0);
    for (const Row& row : rows_) {
        const double height = shelfRowHeight(context, row.lines, noteSize_);
        const auto offer = std::ranges::find(hud.ribbon.offers, row.id, &OfferView::id);
        if (offer != hud.ribbon.offers.end()) {
            paintSideWord(context, *offer, row.lines, noteSize_,
                          {left, bottom - height, kShelfWidth, height});
        }
        bottom -= height + kShelfGap;
    }
}

}  // namespace qd::render
