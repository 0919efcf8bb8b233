#pragma once

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The badges, tokens and prizes of one line's words.
class RibbonBadges {
public:
    RibbonBadges(PaintContext& context, const RibbonView& view, const RibbonPlaces& places)
        : context_{context}, view_{view}, at_{places} {}

    void paint() const;

private:
    double growth() const;
    void paintInGap(const WordSlot& slot, bool gem, bool token) const;
    void paintPrizes(const WordSlot& slot) const;
    void paintIcon(std::string_view name, std::string_view variant, Vec2 place) const;

    PaintContext& context_;
    const RibbonView& view_;
    const RibbonPlaces& at_;
};

}  // namespace qd::render
