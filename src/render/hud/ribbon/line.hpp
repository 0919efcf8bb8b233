#pragma once

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The ribbon's words in one frame. Shapes, then sprites, then letters: that leaves nothing on top
/// of the text.
class RibbonLine {
public:
    RibbonLine(PaintContext& context, const RibbonView& view, const RibbonPlaces& places)
        : context_{context}, view_{view}, at_{places} {}

    void paintShapes(Colour highlight) const;
    void paintBadges() const;
    void paintFinished(Colour colour) const;
    void paintLetters() const;
    double caretX(const WordSlot& slot) const;
    /// Behind the letter that a wrong key has missed.
    void paintSlip(const Rect& box) const;

private:
    bool isOver() const { return view_.mood == Mood::GameOver || view_.mood == Mood::Finished; }
    bool isGold(char32_t letter) const { return lowerCase(letter) == view_.goldLetter; }
    std::size_t backInFinished() const;
    Colour letterColour(const WordSlot& slot, char32_t letter, std::size_t index) const;
    Colour colourInLines(const WordSlot& slot, char32_t letter, std::size_t index) const;
    /// The middles of a pair's rows are this far from the ribbon's.
    double pairRise() const;
    double pairCell(const WordSlot& slot) const;

    void paintHighlight(const WordSlot& slot, Colour fill) const;
    void paintPairBox(const WordSlot& slot, Colour fill) const;
    void paintFog(const WordSlot& slot) const;
    void paintInk(const WordSlot& slot, Seconds age) const;
    void paintUnderline(const WordSlot& slot) const;
    void paintInnerSpaces(const WordSlot& slot) const;
    void paintCaret(const WordSlot& slot) const;
    void paintMistakes(const WordSlot& slot) const;
    void paintBadgesInGap(const WordSlot& slot, bool gem, bool token) const;
    void paintPrizes(const WordSlot& slot) const;
    void paintIcon(std::string_view name, std::string_view variant, Vec2 place) const;
    void paintWord(const WordSlot& slot, TextView text, double cell, double y) const;
    void paintLetter(char32_t letter, Vec2 place, double cell, Colour colour) const;

    PaintContext& context_;
    const RibbonView& view_;
    const RibbonPlaces& at_;
};

}  // namespace qd::render
