#pragma once

#include <span>

#include "render/drawing/canvas.hpp"
#include "scene/widgets.hpp"

// Shapes whose rims fade over one pixel, so that they are smooth without multisampling.
namespace qd::render {

/// Shaded from its highest corner to its lowest.
void fillConvex(Canvas& canvas, std::span<const Vec2> corners, Colour top, Colour bottom);
void fillDisc(Canvas& canvas, Vec2 centre, double radius, Colour colour);

void strokeLine(Canvas& canvas, Vec2 from, Vec2 to, double width, Colour colour);
void strokePath(Canvas& canvas, std::span<const Vec2> points, double width, Colour colour);
void strokeLoop(Canvas& canvas, std::span<const Vec2> corners, double width, Colour colour);
/// Clockwise from the top, for a share of the way round.
void strokeCircle(Canvas& canvas, Vec2 centre, double radius, double width, Colour colour,
                  double share = 1.0);

/// Its straight sides lie on whole pixels.
void paintPanel(Canvas& canvas, const Panel& panel);

}  // namespace qd::render
