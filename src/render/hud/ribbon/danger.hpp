#pragma once

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

// How the ribbon itself tells of danger, death and super form. Each has a shape as well as a
// colour.
namespace qd::render {

/// `heat` rises from 0 to 1 as a deadline comes near. Returns the colour for the current word's
/// box.
Colour paintRibbonPanel(PaintContext& context, const HudView& hud, const Rect& area, double heat);
/// Under the words' own underlines.
void paintFuseCord(PaintContext& context, const FuseView& fuse, const RibbonPlaces& places);
void paintFuseFlame(PaintContext& context, const FuseView& fuse, const RibbonPlaces& places,
                    double heat);
/// Pieces of a missed word fly off, and leave it whole to be typed again.
void paintShatter(PaintContext& context, const RibbonView& view, const RibbonPlaces& places);

}  // namespace qd::render
