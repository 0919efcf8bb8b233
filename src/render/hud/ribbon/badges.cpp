#include "render/hud/ribbon/badges.hpp"

#include <algorithm>

#include "render/hud/style.hpp"

namespace qd::render {
namespace {

constexpr double kRibbonBadgeScale = 0.94;

}  // namespace

/// Less than the letters do, since a badge stands half over the stage.
double RibbonBadges::growth() const {
    const double share = (context_.presentation.textSize.value - 100.0) / 100.0;
    return mix(1.0, 1.4, std::max(share, 0.0));
}

void RibbonBadges::paint() const {
    if (isOver(view_)) {
        return;
    }
    for (const WordSlot& slot : at_.slots) {
        const RibbonWord& word = slot.word;
        const bool gem = word.emerald && word.badge != Badge::Emerald;
        const bool token = !word.token.text.empty();
        if (at_.inLines) {
            paintInGap(slot, gem, token);
            continue;
        }
        // The current word's stand at its end, clear of the combo on the caret.
        const double centred = (slot.left + slot.right()) / 2.0 -
                               ((gem || token) && word.badge ? 16.0 * growth() : 0.0);
        double x =
            slot.isCurrent() ? std::min(slot.right() + 2.0, at_.metrics.right() - 24.0) : centred;
        if (word.badge) {
            paintIcon("badge", nameOf(*word.badge), {x, at_.area.top});
            x += 32.0 * growth();
        }
        if (gem) {
            paintIcon("badge", nameOf(Badge::Emerald), {x, at_.area.top});
        } else if (token) {
            paintIcon("token", word.token.text, {x, at_.area.top});
        }
        paintPrizes(slot);
    }
}

/// Between rows there is no room for them, so they are small and follow the word.
void RibbonBadges::paintInGap(const WordSlot& slot, bool gem, bool token) const {
    const double scale = slot.cell / 27.0;
    Vec2 place{slot.xOf(slot.word.letters()) + slot.cell * 0.5, at_.middle + slot.cell * 0.85};
    if (slot.word.badge) {
        context_.icon("badge", nameOf(*slot.word.badge), place, scale);
        place.y -= slot.cell * 1.2;
    }
    if (gem) {
        context_.icon("badge", nameOf(Badge::Emerald), place, scale);
    } else if (token) {
        context_.icon("token", slot.word.token.text, place, scale);
    }
    paintPrizes(slot);
}

void RibbonBadges::paintPrizes(const WordSlot& slot) const {
    const RibbonWord& word = slot.word;
    if (!slot.isStacked()) {
        if (!word.prize.empty() && !word.veiled) {
            const double gap = at_.inLines ? slot.cell * 0.9 : slot.cell * 0.55 + 14.0;
            paintIcon(word.prize, {}, {slot.right() + gap, at_.middle + 2.0});
        }
        return;
    }
    const double x = slot.xOf(word.letters()) + slot.cell * 0.45 - (at_.inLines ? 15.0 : 22.0);
    paintIcon(word.upperPrize, {}, {x, at_.middle + 1.0 - at_.pairRise()});
    if (!word.prize.empty()) {
        paintIcon(word.prize, {}, {x, at_.middle + 3.0 + at_.pairRise()});
    }
}

void RibbonBadges::paintIcon(std::string_view name, std::string_view variant, Vec2 place) const {
    // Those inside the ribbon have only a letter's room.
    const double room = at_.metrics.cell() / (at_.inLines ? 22.0 : 18.0);
    const double scale = place.y > at_.area.top ? std::min(growth(), room) : growth();
    context_.icon(name, variant, place, kRibbonBadgeScale * scale,
                  {.tint = palette::kWhite.faded((at_.metrics.right() - place.x) / 24.0)});
}

}  // namespace qd::render
