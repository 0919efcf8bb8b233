#include "render/hud/ribbon/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

void RibbonShapes::paint(Colour highlight) const {
    for (const WordSlot& slot : at_.slots) {
        if (slot.word.veiled) {
            paintFog(slot);
        }
        if (isOver(view_)) {
            continue;
        }
        if (slot.isStacked()) {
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

/// A zigzag under each wrong letter and a line under a wrong word, which read without their colour.
void RibbonShapes::paintMistakes(const WordSlot& slot) const {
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

void RibbonShapes::paintHighlight(const WordSlot& slot, Colour fill) const {
    const double pad = std::min(slot.cell * 0.55, 14.0);
    const double right = std::min(slot.right() + pad, at_.area.right() - 4.0);
    paintPanel(context_.canvas, {.area = {slot.left - pad, at_.middle + 2.0 - at_.reach,
                                          right - slot.left + pad, 2.0 * at_.reach},
                                 .fill = fill,
                                 .border = slot.word.crashed ? palette::kError : Colour{},
                                 .radius = 11.0});
}

void RibbonShapes::paintPairBox(const WordSlot& slot, Colour fill) const {
    const double left = slot.left - std::min(slot.cell * 0.45, 12.0);
    const double right =
        std::min(slot.xOf(slot.word.letters()) + slot.cell * 0.45, at_.area.right() - 4.0);
    const Rect box{left, at_.area.top - 1.0, right - left, at_.area.height + 2.0};
    paintPanel(context_.canvas,
               {.area = box, .fill = fill, .border = colourOf(Badge::Pair), .radius = 11.0});
    context_.canvas.fill({left + 8.0, box.centre().y, std::max(box.width - 16.0, 0.0), 1.5},
                         palette::kEdge);
}

void RibbonShapes::paintFog(const WordSlot& slot) const {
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
void RibbonShapes::paintInk(const WordSlot& slot, Seconds age) const {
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

void RibbonShapes::paintUnderline(const WordSlot& slot) const {
    if (!slot.word.badge && !slot.word.emerald) {
        return;
    }
    const double width = std::min(slot.right(), at_.metrics.right()) - slot.left;
    paintPanel(context_.canvas, {.area = {slot.left, at_.underline(), width, 5.0},
                                 .fill = colourOf(slot.word.badge.value_or(Badge::Emerald))});
}

double RibbonShapes::caretX(const WordSlot& slot) const {
    if (backInFinished(view_) == 0) {
        const std::size_t kept = view_.typed - std::min(view_.takenBack, view_.typed);
        return slot.xOf(std::min(kept, slot.word.text.size()));
    }
    const std::size_t letters = view_.finished.size();
    return std::max(
        at_.area.left + 8.0,
        at_.start - at_.metrics.stride(letters) +
            at_.metrics.cell(letters) * static_cast<double>(letters + 1 - backInFinished(view_)));
}

/// A space that has to be typed is shown, so that it is not taken for the end of the word.
void RibbonShapes::paintInnerSpaces(const WordSlot& slot) const {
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

void RibbonShapes::paintCaret(const WordSlot& slot) const {
    Canvas& canvas = context_.canvas;
    const double x = caretX(slot);
    const double reach = slot.isStacked() ? at_.area.height / 2.0 - 5.0 : at_.reach;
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
void RibbonShapes::paintSlip(const Rect& box) const {
    paintPanel(context_.canvas, {.area = box, .fill = rgb(0xD92650), .radius = 5.0});
    std::array<Vec2, 7> zigzag;
    for (std::size_t index = 0; index < zigzag.size(); ++index) {
        const double along = static_cast<double>(index) / (zigzag.size() - 1.0);
        zigzag.at(index) = {mix(box.left - 3.0, box.right() + 3.0, along),
                            box.bottom() + (index % 2 == 0 ? 3.0 : -3.0)};
    }
    strokePath(context_.canvas, zigzag, 2.4, palette::kWhite);
}

}  // namespace qd::render
