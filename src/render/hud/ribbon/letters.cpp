#include "render/hud/ribbon/letters.hpp"

#include <algorithm>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {
namespace {

constexpr Colour kNextWord = rgb(0xC9D1F2);
/// Between a typed letter and one that is to come, because it may be typed again or left.
constexpr Colour kTakenBack = kHudCream;
constexpr Colour kStoryWord = rgb(0xFFC9A8);
constexpr Colour kSpentWord = rgb(0x666A78);
constexpr char32_t kCutLetter = U'·';
/// Letters fade out over this much of each end.
constexpr double kFadingRoom = 16.0;
/// With less, a letter is too faint to count as shown.
constexpr double kLeastRoom = 9.0;

}  // namespace

void RibbonLetters::paintFinished(Colour colour) const {
    colour = view_.finishedWrong ? palette::kError.faded(0.7) : colour;
    const Text& finished = view_.finished;
    const double cell = at_.metrics.cell(finished.size());
    const double left = at_.start - at_.metrics.stride(finished.size());
    const bool isCut = roomAt(left, cell) < kLeastRoom && backInFinished(view_) == 0;
    for (std::size_t index = 0; index < finished.size(); ++index) {
        const bool takenBack = index + backInFinished(view_) > finished.size();
        paintLetter(isCut ? kCutLetter : finished[index],
                    {left + cell * static_cast<double>(index), at_.middle}, cell,
                    takenBack ? kTakenBack : colour);
    }
}

void RibbonLetters::paint() const {
    for (const WordSlot& slot : at_.slots) {
        if (slot.isStacked()) {
            paintWord(slot, slot.word.upper, pairCell(slot), at_.middle - at_.pairRise());
            paintWord(slot, slot.word.text, pairCell(slot), at_.middle + at_.pairRise());
        } else if (slot.word.inkedFor) {
            paintWord(slot, TextView{slot.word.text}.substr(0, view_.typed), slot.cell, at_.middle);
        } else if (!slot.word.veiled) {
            paintWord(slot, slot.word.text, slot.cell, at_.middle);
        }
    }
}

Colour RibbonLetters::letterColour(const WordSlot& slot, char32_t letter, std::size_t index) const {
    if (isOver(view_)) {
        return slot.word.crashed ? palette::kError : kSpentWord;
    }
    if (index < slot.word.marks.size() && slot.word.marks[index] != LetterMark::Right) {
        return slot.word.marks[index] == LetterMark::Wrong ? palette::kError : kSpentWord;
    }
    if (at_.inLines) {
        return colourInLines(slot, letter, index);
    }
    if (slot.isCurrent() && index < view_.typed) {
        return index + view_.takenBack < view_.typed ? palette::kGold : kTakenBack;
    }
    if (slot.isCurrent() && view_.slipped && index == view_.typed) {
        return palette::kWhite;
    }
    // Paler in the current word, where gold means typed.
    const double paler = slot.isCurrent() ? 0.55 : 0.0;
    if (slot.word.superPhrase || isGold(letter)) {
        return mix(palette::kGold, palette::kWhite, paler);
    }
    if (slot.word.emerald) {
        return mix(kEmeraldGreen, palette::kWhite, paler);
    }
    if (slot.isCurrent()) {
        return palette::kWhite;
    }
    if (slot.word.told) {
        return kStoryWord;
    }
    return slot.number == 1 || slot.isStacked() ? kNextWord : palette::kMuted;
}

/// Only the letter that is typed changes, so that nothing draws the eye from the caret.
Colour RibbonLetters::colourInLines(const WordSlot& slot, char32_t letter,
                                    std::size_t index) const {
    if (slot.passed || (slot.isCurrent() && index + view_.takenBack < view_.typed)) {
        return palette::kGold;
    }
    if (slot.isCurrent() && view_.slipped && index == view_.typed) {
        return palette::kWhite;
    }
    if (slot.word.superPhrase || isGold(letter)) {
        return mix(palette::kGold, palette::kWhite, 0.55);
    }
    if (slot.word.emerald) {
        return kEmeraldGreen;
    }
    return slot.word.told ? kStoryWord : kNextWord;
}

void RibbonLetters::paintWord(const WordSlot& slot, TextView text, double cell, double y) const {
    const double lastX = slot.left + cell * (static_cast<double>(text.size()) - 1.0);
    const bool isCut = !slot.isCurrent() && !at_.inLines && roomAt(lastX, cell) < kLeastRoom;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char32_t letter = isCut ? kCutLetter : text[index];
        const double x = slot.left + cell * static_cast<double>(index);
        if (isGold(letter) && !isOver(view_) && !slot.isStacked() &&
            x + cell < at_.metrics.right()) {
            // A coin over it, which reads without its colour.
            strokeCircle(context_.canvas, {x + cell / 2.0, y - std::min(cell * 1.05, at_.reach)},
                         3.2, 2.0, palette::kGold);
        }
        paintLetter(letter, {x, y}, cell, letterColour(slot, letter, index));
    }
}

void RibbonLetters::paintLetter(char32_t letter, Vec2 place, double cell, Colour colour) const {
    context_.lettering.write({&letter, 1}, place,
                             {.face = Face::Typing,
                              .size = cell / fonts::kCellWidth,
                              .colour = colour.faded(roomAt(place.x, cell) / kFadingRoom)});
}

double RibbonLetters::pairCell(const WordSlot& slot) const {
    return std::min(slot.cell * 0.87, at_.area.height * 0.38 * fonts::kCellWidth);
}

double RibbonLetters::roomAt(double x, double cell) const {
    return std::min(x - at_.area.left - 4.0, at_.metrics.right() - x - cell + 4.0);
}

}  // namespace qd::render
