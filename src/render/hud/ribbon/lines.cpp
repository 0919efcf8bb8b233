#include "render/hud/ribbon/lines.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/drawing/shapes.hpp"
#include "render/hud/ribbon/badges.hpp"
#include "render/hud/ribbon/danger.hpp"
#include "render/hud/ribbon/letters.hpp"
#include "render/hud/ribbon/shapes.hpp"

namespace qd::render {

namespace {

/// It is nearly there before the next key comes, even at 200 wpm.
constexpr Seconds kCaretLag{0.028};

/// The fuse knows only the current word and those after it.
RibbonPlaces fromCurrentWord(const RibbonPlaces& row) {
    RibbonPlaces rest = row;
    rest.slots.clear();
    for (const WordSlot& slot : row.slots) {
        if (!slot.passed) {
            rest.slots.push_back(slot);
        }
    }
    return rest;
}

}  // namespace

double LinesPainter::paint(PaintContext& context, const RibbonView& view, const LinesView& lines,
                           double heat) {
    const RibbonMetrics metrics{lines.frame, context.viewport.scale};
    double wordEnd = metrics.left();
    for (std::size_t row = 0; row < lines.frame.rows; ++row) {
        const RibbonPlaces places{lines, row, metrics};
        const RibbonShapes shapes{context, view, places};
        const RibbonLetters text{context, view, places};
        const RibbonPlaces rest = fromCurrentWord(places);
        const bool isCurrent = !rest.slots.empty() && rest.slots.front().isCurrent();
        if (isCurrent && view.fuse) {
            paintFuseCord(context, *view.fuse, rest);
        }
        shapes.paint(palette::kCard);
        if (isCurrent && view.fuse) {
            paintFuseFlame(context, *view.fuse, rest, heat);
        }
        RibbonBadges{context, view, places}.paint();
        if (lines.caretWord < lines.words.size() && lines.words[lines.caretWord].row == row &&
            !isOver(view)) {
            const RibbonWord* const word = &lines.words[lines.caretWord].word;
            const WordSlot& slot = *std::ranges::find(
                places.slots, word, [](const WordSlot& each) { return &each.word; });
            const double x = slot.xOf(lines.caretLetter);
            if (view.slipped) {
                shapes.paintSlip({x, places.middle - slot.cell, slot.cell, 2.0 * slot.cell});
            }
            paintCaret(context, lines, places, x);
            wordEnd = slot.right();
        }
        text.paint();
    }
    return wordEnd;
}

void LinesPainter::paintCaret(PaintContext& context, const LinesView& lines,
                              const RibbonPlaces& row, double target) {
    const Seconds step = context.now - std::exchange(lastFrame_, context.now);
    const bool jumps = std::exchange(caretRowNumber_, lines.caretRowNumber) != lines.caretRowNumber;
    caret_ = jumps || context.presentation.reducedMotion
                 ? target
                 : approach(caret_, target, step, kCaretLag);
    const double cell = row.metrics.cell();
    const double width = std::max(2.6, cell / 6.0);
    paintPanel(context.canvas,
               {.area = {caret_ - width / 2.0, row.middle - cell, width, 2.0 * cell},
                .fill = palette::kOrange,
                .radius = width / 2.0});
}

}  // namespace qd::render
