#pragma once

#include <array>

#include "core/events.hpp"
#include "render/hud/ribbon/layout.hpp"
#include "render/hud/ribbon/lines.hpp"
#include "render/hud/ribbon/tags.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The line of words that the player types.
class RibbonPainter {
public:
    void noteRightKey() { keyWaiting_ = true; }
    void noteWord(const WordDone& word, Seconds now);
    /// Returns where the current word ends.
    double paint(PaintContext& context, const HudView& hud, const Rect& area);

private:
    struct Spark {
        double x{};
        AnimationTimer struck;
    };

    double followHeat(const PaintContext& context, const HudView& hud);
    double paintLines(PaintContext& context, const HudView& hud, const LinesView& lines,
                      const Rect& area);
    void warmGlyphs(PaintContext& context, const RibbonMetrics& metrics);
    void paintSparks(PaintContext& context, double lastLetterX, double y);

    RibbonSlide slide_;
    LinesPainter lines_;
    /// The latest grade, and whether it belongs to the word that is shown as finished.
    std::optional<Stamp> grade_;
    AnimationTimer graded_;
    bool finishedIsGraded_ = false;
    /// Follows a near deadline, with enough lag that the ribbon does not flicker.
    double heat_{};
    Seconds lastFrame_{};
    std::array<Spark, 6> sparks_;
    std::size_t nextSpark_{};
    bool keyWaiting_ = false;
    /// The letter width in pixels, and the font, whose glyphs have been made.
    std::pair<double, bool> warmed_;
};

}  // namespace qd::render
