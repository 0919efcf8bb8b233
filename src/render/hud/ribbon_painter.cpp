#include "render/hud/ribbon_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

namespace {

constexpr Seconds kSparkLife{0.24};
constexpr Colour kNextWord = rgb(0xC9D1F2);
/// Between a typed letter and one that is to come, because it may be typed again or left.
constexpr Colour kTakenBack = rgb(0xFFF3D6);
constexpr double kRibbonBadgeScale = 0.94;

/// One word's place on the ribbon.
struct WordSlot {
    const RibbonWord& word;
    bool current{};
    double left{};
    double cell{};

    double size() const { return cell / fonts::kCellWidth; }
    double xOf(std::size_t letter) const { return left + cell * static_cast<double>(letter); }
    double right() const { return xOf(word.text.size()); }
};

/// The ribbon in one frame. Shapes, then sprites, then letters: that leaves nothing on top of the
/// text.
class RibbonLine {
public:
    RibbonLine(PaintContext& context, const RibbonView& view, const Rect& area,
               const RibbonMetrics& metrics, double start)
        : context_{context},
          view_{view},
          area_{area},
          metrics_{metrics},
          start_{context.canvas.snapped({start, 0.0}).x},
          middle_{area.top + area.height / 2.0 - 2.0} {}

    void paintShapes() const {
        forEachWord([&](const WordSlot& slot) {
            if (slot.current) {
                paintHighlight(slot);
            }
            paintUnderline(slot);
            paintInnerSpaces(slot);
            if (slot.current) {
                paintCaret(slot);
            }
        });
    }

    void paintBadges() const {
        forEachWord([&](const WordSlot& slot) {
            const RibbonWord& word = slot.word;
            const bool both = word.emerald && word.badge && word.badge != Badge::Emerald;
            const double x = (slot.left + slot.right()) / 2.0;
            if (word.badge) {
                paintBadge(*word.badge, both ? x - 16.0 : x);
            }
            if (both || (word.emerald && !word.badge)) {
                paintBadge(Badge::Emerald, both ? x + 16.0 : x);
            }
        });
    }

    void paintLetters() const {
        const Text& finished = view_.finished;
        const double cell = metrics_.cell(finished.size());
        const double left = start_ - metrics_.stride(finished.size());
        for (std::size_t index = 0; index < finished.size(); ++index) {
            const bool takenBack = index + backInFinished() > finished.size();
            paintLetter(finished[index], left + cell * static_cast<double>(index), cell,
                        takenBack ? kTakenBack : palette::kMuted.faded(0.45));
        }
        std::size_t number = 0;
        forEachWord([&](const WordSlot& slot) {
            for (std::size_t index = 0; index < slot.word.text.size(); ++index) {
                paintLetter(slot.word.text[index], slot.xOf(index), slot.cell,
                            letterColour(slot.word, number, index));
            }
            ++number;
        });
    }

private:
    template <typename Visit>
    void forEachWord(Visit visit) const {
        double left = start_;
        for (const RibbonWord& word : view_.words) {
            if (left >= metrics_.right()) {
                return;
            }
            visit(
                WordSlot{word, &word == view_.words.data(), left, metrics_.cell(word.text.size())});
            left += metrics_.stride(word.text.size());
        }
    }

    /// How far Backspace has gone into the finished word, its gap included.
    std::size_t backInFinished() const {
        return std::min(view_.takenBack - std::min(view_.takenBack, view_.typed),
                        view_.finished.size() + 1);
    }

    double caretX(const WordSlot& slot) const {
        if (backInFinished() == 0) {
            const std::size_t kept = view_.typed - std::min(view_.takenBack, view_.typed);
            return slot.xOf(std::min(kept, slot.word.text.size()));
        }
        const std::size_t letters = view_.finished.size();
        return std::max(
            area_.left + 8.0,
            start_ - metrics_.stride(letters) +
                metrics_.cell(letters) * static_cast<double>(letters + 1 - backInFinished()));
    }

    Colour letterColour(const RibbonWord& word, std::size_t number, std::size_t letter) const {
        if (number == 0 && letter < view_.typed) {
            return letter + view_.takenBack < view_.typed ? palette::kGold : kTakenBack;
        }
        const bool missed = number == 0 && view_.slipped && letter == view_.typed;
        if (word.emerald && !missed) {
            return number == 0 ? mix(kEmeraldGreen, palette::kWhite, 0.45) : kEmeraldGreen;
        }
        if (number == 0) {
            return palette::kWhite;
        }
        return number == 1 ? kNextWord : palette::kMuted;
    }

    /// Half the height of the box round the current word.
    double reach() const {
        return std::min(metrics_.cell() / fonts::kCellWidth * 0.72, area_.height / 2.0 - 6.0);
    }

    void paintHighlight(const WordSlot& slot) const {
        const double pad = std::min(slot.cell * 0.55, 14.0);
        const double right = std::min(slot.right() + pad, area_.right() - 4.0);
        paintPanel(context_.canvas, {.area = {slot.left - pad, middle_ + 2.0 - reach(),
                                              right - slot.left + pad, 2.0 * reach()},
                                     .fill = kHudHighlight,
                                     .radius = 11.0});
    }

    void paintUnderline(const WordSlot& slot) const {
        if (!slot.word.badge && !slot.word.emerald) {
            return;
        }
        const double top = std::min(middle_ + reach() + 6.0, area_.bottom() - 9.0);
        const double width = std::min(slot.right(), metrics_.right()) - slot.left;
        paintPanel(context_.canvas, {.area = {slot.left, top, width, 5.0},
                                     .fill = colourOf(slot.word.badge.value_or(Badge::Emerald))});
    }

    /// A space that has to be typed is shown, so that it is not taken for the end of the word.
    void paintInnerSpaces(const WordSlot& slot) const {
        const Text& text = slot.word.text;
        for (std::size_t at = text.find(U' '); at != Text::npos; at = text.find(U' ', at + 1)) {
            const double left = slot.xOf(at) + slot.cell * 0.2;
            const double right = slot.xOf(at) + slot.cell * 0.8;
            const double low = middle_ + slot.size() * 0.36;
            const double high = low - slot.size() * 0.16;
            const bool typed = slot.current && at < view_.typed;
            if (right < metrics_.right()) {
                strokePath(context_.canvas,
                           std::array{Vec2{left, high}, Vec2{left, low}, Vec2{right, low},
                                      Vec2{right, high}},
                           2.0, typed ? palette::kGold : palette::kMuted);
            }
        }
    }

    void paintCaret(const WordSlot& slot) const {
        Canvas& canvas = context_.canvas;
        const double x = caretX(slot);
        const double top = middle_ + 2.0 - reach();
        const double bottom = middle_ + reach() - 2.0;
        if (x + slot.cell > area_.right()) {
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
    void paintSlip(const Rect& box) const {
        paintPanel(context_.canvas, {.area = box, .fill = rgb(0xD92650), .radius = 5.0});
        std::array<Vec2, 7> zigzag;
        for (std::size_t index = 0; index < zigzag.size(); ++index) {
            const double along = static_cast<double>(index) / (zigzag.size() - 1.0);
            zigzag.at(index) = {mix(box.left - 3.0, box.right() + 3.0, along),
                                box.bottom() + (index % 2 == 0 ? 3.0 : -3.0)};
        }
        strokePath(context_.canvas, zigzag, 2.4, palette::kWhite);
    }

    void paintBadge(Badge badge, double x) const {
        const double opacity = (metrics_.right() - x) / 24.0;
        context_.icon("badge", nameOf(badge), {x, area_.top}, kRibbonBadgeScale,
                      {.tint = palette::kWhite.faded(opacity)});
    }

    /// Letters fade out at the two ends.
    void paintLetter(char32_t letter, double x, double cell, Colour colour) const {
        const double room = std::min(x - area_.left - 4.0, metrics_.right() - x - cell + 4.0);
        context_.lettering.write({&letter, 1}, {x, middle_},
                                 {.face = Face::Typing,
                                  .size = cell / fonts::kCellWidth,
                                  .colour = colour.faded(room / 16.0)});
    }

    PaintContext& context_;
    const RibbonView& view_;
    Rect area_;
    const RibbonMetrics& metrics_;
    double start_;
    double middle_;
};

}  // namespace

void RibbonPainter::paint(PaintContext& context, const HudView& hud, const Rect& area) {
    const RibbonView& view = hud.ribbon;
    const RibbonMetrics metrics{area, context.viewport.scale, context.presentation.textSize};
    warmGlyphs(context, metrics);
    slide_.follow(view, metrics, context.now);
    const double offset = slide_.offset(context.now);
    const RibbonLine line{context, view, area, metrics, metrics.left() + offset};

    paintPanel(context.canvas, {.area = area,
                                .fill = palette::kPanel,
                                .border = hud.superLeft ? palette::kGold : palette::kEdge,
                                .radius = 18.0});
    line.paintShapes();
    const double cell = metrics.cell(view.words.empty() ? 1 : view.words.front().text.size());
    // A word's last letter is already behind the start of the next.
    const double letters = view.typed > 0 ? static_cast<double>(view.typed) - 0.5 : -1.7;
    paintSparks(
        context,
        std::clamp(metrics.left() + offset + cell * letters, area.left + cell, metrics.right()),
        area.top);
    line.paintBadges();
    line.paintLetters();
}

void RibbonPainter::warmGlyphs(PaintContext& context, const RibbonMetrics& metrics) {
    const std::pair wanted{std::round(metrics.cell() * context.viewport.scale),
                           context.presentation.dyslexicFont};
    if (std::exchange(warmed_, wanted) != wanted) {
        context.lettering.warm(U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.,'",
                               Face::Typing, metrics.cell() / fonts::kCellWidth);
    }
}

void RibbonPainter::paintSparks(PaintContext& context, double lastLetterX, double y) {
    if (std::exchange(keyWaiting_, false)) {
        Spark& spark = sparks_.at(nextSpark_++ % sparks_.size());
        spark.x = lastLetterX;
        spark.struck.mark(context.now);
    }
    const Sprite& picture = context.art("spark").frames.front();
    for (const Spark& spark : sparks_) {
        const double age = spark.struck.progress(context.now, kSparkLife);
        if (age >= 1.0) {
            continue;
        }
        const double size = 30.0 * (1.0 - age * age) / picture.bounds.height;
        const double travel = context.presentation.reducedMotion ? 0.0 : easeOut(age);
        const Vec2 place{spark.x, y - 12.0 * travel};
        context.canvas.sprite(picture, Transform::at(place, size, degrees(60.0 * travel)),
                              {.tint = mix(palette::kWhite, palette::kGold, age * 2.0)});
    }
}

}  // namespace qd::render
