#pragma once

#include <array>

#include "render/hud/ribbon_layout.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The line of words that the player types.
class RibbonPainter {
public:
    void noteRightKey() { keyWaiting_ = true; }
    void paint(PaintContext& context, const HudView& hud, const Rect& area);

private:
    struct Spark {
        double x{};
        AnimationTimer struck;
    };

    void warmGlyphs(PaintContext& context, const RibbonMetrics& metrics);
    void paintSparks(PaintContext& context, double lastLetterX, double y);

    RibbonSlide slide_;
    std::array<Spark, 6> sparks_;
    std::size_t nextSpark_{};
    bool keyWaiting_ = false;
    /// The letter width in pixels, and the font, whose glyphs have been made.
    std::pair<double, bool> warmed_;
};

}  // namespace qd::render
