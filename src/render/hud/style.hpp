#pragma once

#include "render/paint_context.hpp"

// What the parts of the HUD have in common. Places are page units from the window's top left.
namespace qd::render {

inline constexpr Colour kHudTrack = rgb(0x2F3870);
inline constexpr Colour kHudHighlight = rgb(0x283068);
inline constexpr Colour kEmeraldGreen = rgb(0x3DEB96);

Colour colourOf(Badge badge);

/// The strips at the bottom of the window, all within `kRibbonClearance` of it.
struct LowerHud {
    Rect ribbon;
    Rect fuel;
    Rect quills;
    Rect pace;
    Rect hint;

    static LowerHud in(Vec2 windowSize);
};

/// A rounded bar, filled from the left.
void paintGauge(Canvas& canvas, const Rect& area, double share, Colour colour);

/// A small heading, such as SCORE. Returns its width.
double writeHeading(PaintContext& context, TextView text, Vec2 place, Align align = Align::Left);

}  // namespace qd::render
