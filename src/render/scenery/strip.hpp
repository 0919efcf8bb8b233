#pragma once

#include "render/drawing/canvas.hpp"
#include "render/scenery/ground_plan.hpp"

// A strip is a sprite that repeats along a line. Its pivot is on the line at the start of a repeat,
// and it overhangs that repeat equally at both ends, so that filtering leaves no seam.
namespace qd::render {

/// A cut across a strip.
struct StripRib {
    Vec2 place;
    /// What a step down the sprite becomes.
    Vec2 down;
    /// How far along the endless strip this is.
    double along{};
    Colour tint = palette::kWhite;
};

/// `to` must be further along than `from`.
void paintStrip(Canvas& canvas, const Sprite& strip, const StripRib& from, const StripRib& to);

/// A straight length, with the sprite's top on its left hand. The pattern starts at `from`.
void paintBeam(Canvas& canvas, const Sprite& strip, const Corner& from, const Corner& to,
               double scale = 1.0);

enum class StripEnd : std::uint8_t { Start, Finish };
/// Rounds off a strip that would otherwise stop dead at `rib`.
void paintStripCap(Canvas& canvas, const Sprite& strip, const StripRib& rib, StripEnd end);

/// The rib at the start of a stretch's tile, or at its end if `index` is past the last. Patterns
/// follow x, so that they meet across a loop; on the loop itself they follow its length.
StripRib ribOf(const GroundStretch& stretch, std::size_t index);

void paintStripOnTile(Canvas& canvas, const Sprite& strip, const GroundStretch& stretch,
                      std::size_t index, Colour tint);

}  // namespace qd::render
