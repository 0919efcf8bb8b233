#pragma once

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// What lies under the letters of one line: boxes, underlines, fog, ink and the caret.
class RibbonShapes {
public:
    RibbonShapes(PaintContext& context, const RibbonView& view, const RibbonPlaces& places)
        : context_{context}, view_{view}, at_{places} {}

    void paint(Colour highlight) const;
    double caretX(const WordSlot& slot) const;
    /// Behind the letter that a wrong key has missed.
    void paintSlip(const Rect& box) const;

private:
    void paintHighlight(const WordSlot& slot, Colour fill) const;
    void paintPairBox(const WordSlot& slot, Colour fill) const;
    void paintFog(const WordSlot& slot) const;
    void paintInk(const WordSlot& slot, Seconds age) const;
    void paintUnderline(const WordSlot& slot) const;
    void paintInnerSpaces(const WordSlot& slot) const;
    void paintCaret(const WordSlot& slot) const;
    void paintMistakes(const WordSlot& slot) const;

    PaintContext& context_;
    const RibbonView& view_;
    const RibbonPlaces& at_;
};

}  // namespace qd::render
