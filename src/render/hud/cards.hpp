#pragma once

#include <map>
#include <string_view>

#include "render/animation_timer.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

/// The cards on offer, and those that are held.
class CardPainter {
public:
    void notePlayed(KindName card, Seconds now) { played_[card.text].mark(now); }

    void paintHeld(PaintContext& context, const HudView& hud);
    /// The icon of each card that has just had its effect, in a row from `place`.
    void paintPops(PaintContext& context, const HudView& hud, Vec2 place);
    void paintOffer(PaintContext& context, const HudView& hud);

    static Vec2 heldSlot(std::size_t index, std::size_t held);

private:
    std::map<std::string_view, AnimationTimer> played_;
    bool offering_ = false;
    AnimationTimer offered_;
};

}  // namespace qd::render
