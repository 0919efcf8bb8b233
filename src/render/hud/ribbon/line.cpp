#include "render/hud/ribbon/line.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

namespace {

constexpr Colour kNextWord = rgb(0xC9D1F2);
/// Between a typed letter and one that is to come, because it may be typed again or left.
constexpr Colour kTakenBack = kHudCream;
constexpr Colour kStoryWord = rgb(0xFFC9A8);
constexpr Colour kSpentWord = rgb(0x666A78);
constexpr double kRibbonBadgeScale = 0.94;

bool isStacked(const WordSlot& slot) {
    return !slot.word.upper.empty() && !slot.word.veiled;
}

}  // namespace

void RibbonLine::paintShapes(Colour highlight) const {
    for (const WordSlot& slot : at_.slots) {
        if (slot.word.veiled) {
            paintFog(slot);
        }
        if (isOver()) {
            continue;
        }
        if (isStacked(slot)) {
            paintPairBox(slot, slot.isCurrent() ? highlight : palette::kCard);
        } else if (slot.isCurrent() && !at_.inLines) {
            paintHighlight(slot, highlight);
        }
        paintUnderline(slot);
        paintMistakes(slot);
        if (!slot.word.veiled) {
            paintInnerSpaces(slot);
        }
        if (slot.word.inkedFor) {
            paintInk(slot, *slot.word.inkedFor);
        }
        if (slot.isCurrent() && !at_.inLines) {
            paintCaret(slot);
        }
    }
}

void RibbonLine::paintBadges() const {
    if (isOver()) {
        return;
    }
    for (const WordSlot& slot : at_.slots) {
        const RibbonWord& word = slot.word;
        const bool gem = word.emerald && word.badge != Badge::Emerald;
        const bool token = !word.token.text.empty();
        if (at_.inLines) {
            paintBadgesInGap(slot, gem, token);
            continue;
        }
        // The current word's stand at its end, clear of the combo on the caret.
        const double centred =
            (slot.left + slot.right()) / 2.0 - ((gem || token) && word.badge ? 16.0 : 0.0);
        double x =
            slot.isCurrent() ? std::min(slot.right() + 2.0, at_.metrics.right() - 24.0) : centred;
        if (word.badge) {
            paintIcon("badge", nameOf(*word.badge), {x, at_.area.top});
            x += 32.0;
        }
        if (gem) {
            paintIcon("badge", nameOf(Badge::Emerald), {x, at_.area.top});
        } else if (token) {
            paintIcon("token", word.token.text, {x, at_.area.top});
        }
        paintPrizes(slot);
    }
}

/// Between rows there is no room for them, so they are small and follow the word.
void RibbonLine::paintBadgesInGap(const WordSlot& slot, bool gem, bool token) const {
    const double scale = slot.cell / 27.0;
    Vec2 place{slot.xOf(slot.word.letters()) + slot.cell * 0.5, at_.middle + slot.cell * 0.85};
    if (slot.word.badge) {
        context_.icon("badge", nameOf(*slot.word.badge), place, scale);
        place.y -= slot.cell * 1.2;
    }
    if (gem) {
        context_.icon("badge", nameOf(Badge::Emerald), place, scale);
    } else if (token) {
        context_.icon("token", slot.word.token.text, place, scale);
    }
    paintPrizes(slot);
}

/// A zigzag under each wrong letter and a line under a wrong word, which read without their colour.
void RibbonLine::paintMistakes(const WordSlot& slot) const {
    const double y = at_.middle + slot.size() * 0.52;
    if (slot.word.wrong) {
        context_.canvas.fill({slot.left, y, slot.right() - slot.left, 2.0}, palette::kError);
        return;
    }
    for (std::size_t index = 0; index < slot.word.marks.size(); ++index) {
        if (slot.word.marks[index] == LetterMark::Wrong &&
            slot.xOf(index + 1) < at_.metrics.right()) {
            const auto at = [&](double along, double down) {
                return Vec2{slot.xOf(index) + slot.cell * along, y + down};
            };
            strokePath(context_.canvas,
                       std::array{at(0.0, 2.0), at(0.25, -2.0), at(0.5, 2.0), at(0.75, -2.0),
                                  at(1.0, 2.0)},
                       2.0, palette::kError);
        }
    }
}

void RibbonLine::paintFinished(Colour colour) const {
    colour = view_.finishedWrong ? palette::kError.faded(0.7) : colour;
    const Text& finished = view_.finished;
    const double cell = at_.metrics.cell(finished.size());
    const double left = at_.start - at_.metrics.stride(finished.size());
    for (std::size_t index = 0; index < finished.size(); ++index) {
        const bool takenBack = index + backInFinished() > finished.size();
        paintLetter(finished[index], {left + cell * static_cast<double>(index), at_.middle}, cell,
                    takenBack ? kTakenBack : colour);
    }
}

void RibbonLine::paintLetters() const {
    for (const WordSlot& slot : at_.slots) {
        if (isStacked(slot)) {
            paintWord(slot, slot.word.upper, pairCell(slot), at_.middle - pairRise());
            paintWord(slot, slot.word.text, pairCell(slot), at_.middle + pairRise());
        } else if (slot.word.inkedFor) {
            paintWord(slot, TextView{slot.word.text}.substr(0, view_.typed), slot.cell, at_.middle);
        } else if (!slot.word.veiled) {
            paintWord(slot, slot.word.text, slot.cell, at_.middle);
        }
    }
}

Colour RibbonLine::letterColour(const WordSlot& slot, char32_t letter, std::size_t index) const {
    if (isOver()) {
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
    return slot.number == 1 || isStacked(slot) ? kNextWord : palette::kMuted;
}

/// Only the letter that is typed changes, so that nothing draws the eye from the caret.
Colour RibbonLine::colourInLines(const WordSlot& slot, char32_t letter, std::size_t index) const {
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

double RibbonLine::pairRise() const {
    return at_.area.height * 0.225;
}

double RibbonLine::pairCell(const WordSlot& slot) const {
    return std::min(slot.cell * 0.87, at_.area.height * 0.38 * fonts::kCellWidth);
}

void RibbonLine::paintHighlight(const WordSlot& slot, Colour fill) const {
    const double pad = std::min(slot.cell * 0.55, 14.0);
    const double right = std::min(slot.right() + pad, at_.area.right() - 4.0);
    paintPanel(context_.canvas, {.area = {slot.left - pad, at_.middle + 2.0 - at_.reach,
                                          right - slot.left + pad, 2.0 * at_.reach},
                                 .fill = fill,
                                 .border = slot.word.crashed ? palette::kError : Colour{},
                                 .radius = 11.0});
}

void RibbonLine::paintPairBox(const WordSlot& slot, Colour fill) const {
    const double left = slot.left - std::min(slot.cell * 0.45, 12.0);
    const double right =
        std::min(slot.xOf(slot.word.letters()) + slot.cell * 0.45, at_.area.right() - 4.0);
    const Rect box{left, at_.area.top - 1.0, right - left, at_.area.height + 2.0};
    paintPanel(context_.canvas,
               {.area = box, .fill = fill, .border = colourOf(Badge::Pair), .radius = 11.0});
    context_.canvas.fill({left + 8.0, box.centre().y, std::max(box.width - 16.0, 0.0), 1.5},
                         palette::kEdge);
}

void RibbonLine::paintFog(const WordSlot& slot) const {
    constexpr Colour kFog = rgb(0x5A6398);
    const double right = std::min(slot.xOf(slot.word.letters()), at_.metrics.right());
    const double tall = slot.size() * 0.5;
    paintPanel(context_.canvas,
               {.area = {slot.left, at_.middle - tall * 0.2, right - slot.left, tall},
                .fill = kFog,
                .radius = tall});
    for (std::size_t puff = 1; slot.xOf(puff) + slot.cell * 0.6 < right; ++puff) {
        fillDisc(context_.canvas, {slot.xOf(puff), at_.middle},
                 slot.cell * (puff % 2 == 0 ? 0.52 : 0.7), kFog);
    }
}

/// A blot for each letter, so that the word's length still shows.
void RibbonLine::paintInk(const WordSlot& slot, Seconds age) const {
    constexpr Colour kInk = rgb(0x7558F0);
    constexpr Colour kInkShine = rgb(0xD9D0FF);
    constexpr std::array kDrips{0.95, 0.35, 0.7, 0.2, 0.55};
    constexpr Seconds kSplashTime{0.1};
    constexpr Seconds kDripTime{0.5};
    Canvas& canvas = context_.canvas;
    const bool still = context_.presentation.reducedMotion;
    const double splash = still ? 1.0 : mix(1.35, 1.0, smoothStep(age / kSplashTime));
    const double run = still ? 1.0 : smoothStep(age / kDripTime);
    const auto forEachBlot = [&](auto paint) {
        for (std::size_t index = view_.typed;
             index < slot.word.text.size() && slot.xOf(index + 1) < at_.metrics.right(); ++index) {
            const double drip = kDrips.at((index + view_.wordNumber) % kDrips.size());
            paint(Vec2{slot.xOf(index) + slot.cell * 0.58,
                       at_.middle + slot.cell * (drip - 0.5) * 0.3},
                  drip);
        }
    };
    forEachBlot([&](Vec2 centre, double drip) {
        const Vec2 tip = centre + Vec2{0.0, slot.cell * (0.45 + 0.6 * drip * run)};
        fillDisc(canvas, centre, slot.cell * (0.72 - 0.14 * drip) * splash, kInk);
        strokeLine(canvas, centre, tip, slot.cell * 0.26, kInk);
        fillDisc(canvas, tip, slot.cell * 0.18, kInk);
    });
    forEachBlot([&](Vec2 centre, double /*drip*/) {
        fillDisc(canvas, centre - Vec2{0.14, 0.24} * slot.cell, slot.cell * 0.11, kInkShine);
    });
}

void RibbonLine::paintUnderline(const WordSlot& slot) const {
    if (!slot.word.badge && !slot.word.emerald) {
        return;
    }
    const double width = std::min(slot.right(), at_.metrics.right()) - slot.left;
    paintPanel(context_.canvas, {.area = {slot.left, at_.underline(), width, 5.0},
                                 .fill = colourOf(slot.word.badge.value_or(Badge::Emerald))});
}

/// How far Backspace has gone into the finished word, its gap included.
std::size_t RibbonLine::backInFinished() const {
    return std::min(view_.takenBack - std::min(view_.takenBack, view_.typed),
                    view_.finished.size() + 1);
}

double RibbonLine::caretX(const WordSlot& slot) const {
    if (backInFinished() == 0) {
        const std::size_t kept = view_.typed - std::min(view_.takenBack, view_.typed);
        return slot.xOf(std::min(kept, slot.word.text.size()));
    }
    const std::size_t letters = view_.finished.size();
    return std::max(
        at_.area.left + 8.0,
        at_.start - at_.metrics.stride(letters) +
            at_.metrics.cell(letters) * static_cast<double>(letters + 1 - backInFinished()));
}

/// A space that has to be typed is shown, so that it is not taken for the end of the word.
void RibbonLine::paintInnerSpaces(const WordSlot& slot) const {
    const Text& text = slot.word.text;
    for (std::size_t at = text.find(U' '); at != Text::npos; at = text.find(U' ', at + 1)) {
        const double left = slot.xOf(at) + slot.cell * 0.2;
        const double right = slot.xOf(at) + slot.cell * 0.8;
        const double low = at_.middle + slot.size() * 0.36;
        const double high = low - slot.size() * 0.16;
        const bool typed = slot.isCurrent() && at < view_.typed;
        if (right < at_.metrics.right()) {
            strokePath(
                context_.canvas,
                std::array{Vec2{left, high}, Vec2{left, low}, Vec2{right, low}, Vec2{right, high}},
                2.0, typed ? palette::kGold : palette::kMuted);
        }
    }
}

void RibbonLine::paintCaret(const WordSlot& slot) const {
    Canvas& canvas = context_.canvas;
    const double x = caretX(slot);
    const double reach = isStacked(slot) ? at_.area.height / 2.0 - 5.0 : at_.reach;
    const double top = at_.middle + 2.0 - reach;
    const double bottom = at_.middle + reach - 2.0;
    if (x + slot.cell > at_.area.right()) {
        return;
    }
    if (view_.slipped) {
        paintSlip({x - 1.0, top + 2.0, slot.cell + 2.0, bottom - top});
        return;
    }
    const Vec2 head = canvas.snapped({x - 1.5, top});
    const double width = std::max(2.0, std::round(2.6 / canvas.pixel())) * canvas.pixel();
    const double centre = head.x + width / 2.0;
    canvas.fill({head.x, head.y, width, bottom - top}, palette::kOrange);
    fillConvex(canvas,
               std::array{Vec2{centre - 6.0, top - 1.0}, Vec2{centre + 6.0, top - 1.0},
                          Vec2{centre, top + 7.0}},
               palette::kOrange, palette::kOrange);
}

/// A filled box on a zigzag, which reads without its colour.
void RibbonLine::paintSlip(const Rect& box) const {
    paintPanel(context_.canvas, {.area = box, .fill = rgb(0xD92650), .radius = 5.0});
    std::array<Vec2, 7> zigzag;
    for (std::size_t index = 0; index < zigzag.size(); ++index) {
        const double along = static_cast<double>(index) / (zigzag.size() - 1.0);
        zigzag.at(index) = {mix(box.left - 3.0, box.right() + 3.0, along),
                            box.bottom() + (index % 2 == 0 ? 3.0 : -3.0)};
    }
    strokePath(context_.canvas, zigzag, 2.4, palette::kWhite);
}

void RibbonLine::paintPrizes(const WordSlot& slot) const {
    const RibbonWord& word = slot.word;
    if (!isStacked(slot)) {
        if (!word.prize.empty() && !word.veiled) {
            const double gap = at_.inLines ? slot.cell * 0.9 : slot.cell * 0.55 + 14.0;
            paintIcon(word.prize, {}, {slot.right() + gap, at_.middle + 2.0});
        }
        return;
    }
    const double x = slot.xOf(word.letters()) + slot.cell * 0.45 - (at_.inLines ? 15.0 : 22.0);
    paintIcon(word.upperPrize, {}, {x, at_.middle + 1.0 - pairRise()});
    if (!word.prize.empty()) {
        paintIcon(word.prize, {}, {x, at_.middle + 3.0 + pairRise()});
    }
}

void RibbonLine::paintIcon(std::string_view name, std::string_view variant, Vec2 place) const {
    // Those inside the ribbon have only a letter's room.
    const double room = at_.metrics.cell() / (at_.inLines ? 22.0 : 18.0);
    const double scale = place.y > at_.area.top ? std::min(1.0, room) : 1.0;
    context_.icon(name, variant, place, kRibbonBadgeScale * scale,
                  {.tint = palette::kWhite.faded((at_.metrics.right() - place.x) / 24.0)});
}

void RibbonLine::paintWord(const WordSlot& slot, TextView text, double cell, double y) const {
    for (std::size_t index = 0; index < text.size(); ++index) {
        const double x = slot.left + cell * static_cast<double>(index);
        if (isGold(text[index]) && !isOver() && !isStacked(slot) &&
            x + cell < at_.metrics.right()) {
            // A coin over it, which reads without its colour.
            strokeCircle(context_.canvas, {x + cell / 2.0, y - std::min(cell * 1.05, at_.reach)},
                         3.2, 2.0, palette::kGold);
        }
        paintLetter(text[index], {x, y}, cell, letterColour(slot, text[index], index));
    }
}

/// Letters fade out at the two ends.
void RibbonLine::paintLetter(char32_t letter, Vec2 place, double cell, Colour colour) const {
    const double room =
        std::min(place.x - at_.area.left - 4.0, at_.metrics.right() - place.x - cell + 4.0);
    context_.lettering.write({&letter, 1}, place,
                             {.face = Face::Typing,
                              .size = cell / fonts::kCellWidth,
                              .colour = colour.faded(room / 16.0)});
}

}  // namespace qd::render
