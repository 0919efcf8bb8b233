#pragma once

#include <algorithm>
#include <vector>

#include "core/language/translation.hpp"
#include "render/paint_context.hpp"

// What the parts of the HUD have in common. Places are page units from the window's top left.
namespace qd::render {

inline constexpr Colour kHudTrack = rgb(0x2F3870);
inline constexpr Colour kHudHighlight = rgb(0x283068);
inline constexpr Colour kEmeraldGreen = rgb(0x3DEB96);

inline constexpr Colour kHudCream = rgb(0xFFF3D6);

Colour colourOf(Badge badge);

/// 0 to 1 and back, for what wants noticing. It holds still with reduced motion.
double throb(const PaintContext& context, Seconds period);

/// What the HUD puts over the stage keeps to the left or the right of this, which is the hero's.
struct HeroLane {
    double left{};
    double right{};

    static HeroLane in(Vec2 windowSize) {
        return {windowSize.x * kHeroShareAcross - 80.0, windowSize.x * kHeroShareAcross + 110.0};
    }
};

constexpr double ribbonTextSize(Percent textSize) {
    return 36.0 * (textSize / Percent{100.0});
}

/// What large text adds to the size of whatever the HUD has to say: enough to double its smallest
/// sentence at 200%. The figures in the corners stay as they are, to leave the course in sight.
constexpr double textGrowth(Percent textSize) {
    return std::max(0.0, 16.0 * (textSize / Percent{100.0} - 1.0));
}
double textGrowth(const PaintContext& context);

/// The strips at the bottom of the window, within `kRibbonClearance` of it unless the text is huge.
struct LowerHud {
    Rect ribbon;
    Rect fuel;
    Rect quills;
    Rect pace;
    /// A hint starts under the pace, or beside it, and spreads to the left if it has to.
    Rect hint;
    double hintStart{};

    static LowerHud in(Vec2 windowSize, Percent textSize);
    /// Still lines are taller, so the supplies stand beside them, and the hint beside the pace.
    static LowerHud aroundLines(const Rect& panel, Percent textSize);
};

/// A rounded bar, filled from the left.
void paintGauge(Canvas& canvas, const Rect& area, double share, Colour colour);

/// Breaks a label at its spaces. A word that is wider than `width` has a line to itself.
std::vector<TextView> wrapLabel(PaintContext& context, TextView text, double size, double width);

struct WrappedLabel {
    std::vector<TextView> lines;
    double size{};
};
/// As large as fits the room, from `largest` down to `smallest`, with a size to each line.
WrappedLabel fitLabel(PaintContext& context, TextView text, Vec2 room, double largest,
                      double smallest);

/// A side word or a card's, from its left end. The letters typed so far are lit and underlined.
void writeSideWord(PaintContext& context, TextView word, std::size_t typed, Vec2 place, double size,
                   Colour colour);

/// A small heading, such as SCORE, which shrinks to `maxWidth` if that is not zero.
void writeHeading(PaintContext& context, TextView text, Vec2 place, double maxWidth = 0.0);
/// How much wider it is than `room`, which is what its panel has for it in English.
double overhangOf(PaintContext& context, TextView heading, double room);

}  // namespace qd::render
