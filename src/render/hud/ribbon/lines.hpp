#pragma once

#include <optional>

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The ribbon's words as still lines, through which a caret glides.
class LinesPainter {
public:
    /// `heat` is the fuse's. Returns where the caret's word ends.
    double paint(PaintContext& context, const RibbonView& view, const LinesView& lines,
                 double heat);

private:
    void paintCaret(PaintContext& context, const LinesView& lines, const RibbonPlaces& row,
                    double target);

    double caret_{};
    std::optional<std::size_t> caretRowNumber_;
    Seconds lastFrame_{};
};

}  // namespace qd::render
