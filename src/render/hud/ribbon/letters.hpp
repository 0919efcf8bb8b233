#pragma once

#include "render/hud/ribbon/layout.hpp"
#include "render/paint_context.hpp"

namespace qd::render {

/// The letters of one line. They are painted last, which leaves nothing on top of the text.
/// A word that an end of the ribbon would cut is a row of dots, since a part of one word can be
/// another that is unfit to show.
class RibbonLetters {
public:
    RibbonLetters(PaintContext& context, const RibbonView& view, const RibbonPlaces& places)
        : context_{context}, view_{view}, at_{places} {}

    void paint() const;
    /// The word before the current one.
    void paintFinished(Colour colour) const;

private:
    bool isGold(char32_t letter) const { return lowerCase(letter) == view_.goldLetter; }
    Colour letterColour(const WordSlot& slot, char32_t letter, std::size_t index) const;
    Colour colourInLines(const WordSlot& slot, char32_t letter, std::size_t index) const;
    double pairCell(const WordSlot& slot) const;
    /// Between a letter that starts at `x` and the nearer end of the ribbon.
    double roomAt(double x, double cell) const;

    void paintWord(const WordSlot& slot, TextView text, double cell, double y) const;
    void paintLetter(char32_t letter, Vec2 place, double cell, Colour colour) const;

    PaintContext& context_;
    const RibbonView& view_;
    const RibbonPlaces& at_;
};

}  // namespace qd::render
