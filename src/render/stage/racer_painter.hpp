#pragma once

#include <map>

#include "render/stage/hero_painter.hpp"

namespace qd::render {

/// Animates the other runners of a race. It paints in the world.
class RacerPainter {
public:
    /// `step` is the stage's time since the last frame.
    void advance(const StageFrame& frame, Seconds step);
    void paint(PaintContext& context, const StageFrame& frame) const;

private:
    /// By `RacerView::id`.
    std::map<std::size_t, HeroPainter> runners_;
};

/// A name that would lie under a nearer one is left out.
void paintRacerNames(PaintContext& context, const StageFrame& frame);

}  // namespace qd::render
