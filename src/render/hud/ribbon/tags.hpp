#pragma once

#include <optional>
#include <string_view>

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

// The small print that rides on the ribbon.
namespace qd::render {

/// A verdict on what has just happened, where the finished word is.
struct Stamp {
    Text text;
    Colour colour;
    /// An `icon-`, which makes it large enough to take the finished word's place.
    std::string_view icon;
};

Stamp stampFor(Grade grade, int chain);
std::optional<Stamp> stampFor(const HudView& hud);
void paintStamp(PaintContext& context, const Stamp& stamp, const RibbonPlaces& places);
/// Still lines leave no room for it, so it stands on the far end of their panel.
void paintStampOver(PaintContext& context, const Stamp& stamp, const Rect& panel);

/// The combo and the carry multiplier, as a flag on the caret.
void paintCaretFlag(PaintContext& context, const HudView& hud, const Rect& ribbon, double caret);

}  // namespace qd::render
