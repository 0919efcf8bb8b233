#include "render/hud/ribbon/painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/hud/ribbon/badges.hpp"
#include "render/hud/ribbon/danger.hpp"
#include "render/hud/ribbon/letters.hpp"
#include "render/hud/ribbon/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

namespace {

constexpr Seconds kSparkLife{0.24};
constexpr Seconds kGradeTime{0.9};
constexpr Seconds kHeatingLag{0.05};
constexpr Seconds kCoolingLag{0.15};

}  // namespace

void RibbonPainter::noteWord(const WordDone& word, Seconds now) {
    finishedIsGraded_ = word.grade.has_value();
    if (word.grade) {
        grade_ = stampFor(*word.grade, word.chain);
        graded_.mark(now);
    }
}

double RibbonPainter::paint(PaintContext& context, const HudView& hud, const Rect& area) {
    if (hud.ribbon.wordNumber == 0) {
        // Any that there is was earned in the run before.
        grade_.reset();
    }
    if (hud.lines) {
        return paintLines(context, hud, *hud.lines, area);
    }
    const RibbonView& view = hud.ribbon;
    const RibbonMetrics metrics{area, context.viewport.scale, context.presentation.textSize};
    warmGlyphs(context, metrics);
    slide_.follow(view, metrics, context.now);
    const double start = metrics.left() + slide_.offset(context.now);
    const RibbonPlaces places{view, area, metrics, context.canvas.snapped({start, 0.0}).x};
    const RibbonShapes shapes{context, view, places};
    const RibbonLetters text{context, view, places};
    const double heat = followHeat(context, hud);

    const Colour highlight = paintRibbonPanel(context, hud, area, heat);
    if (view.fuse) {
        paintFuseCord(context, *view.fuse, places);
    }
    shapes.paint(highlight);
    if (view.fuse) {
        paintFuseFlame(context, *view.fuse, places, heat);
    }
    const double cell = metrics.cell(view.words.empty() ? 1 : view.words.front().letters());
    // A word's last letter is already behind the start of the next.
    const double letters = view.typed > 0 ? static_cast<double>(view.typed) - 0.5 : -1.7;
    paintSparks(context, std::clamp(start + cell * letters, area.left + cell, metrics.right()),
                area.top);
    RibbonBadges{context, view, places}.paint();
    if (const auto beat = stampFor(hud)) {
        paintStamp(context, *beat, places);
    } else if (grade_ && graded_.progress(context.now, kGradeTime) < 1.0) {
        text.paintFinished(finishedIsGraded_ ? grade_->colour : palette::kMuted.faded(0.45));
        paintStamp(context, *grade_, places);
    } else {
        text.paintFinished(palette::kMuted.faded(0.45));
    }
    if (view.mood == Mood::Live && !places.slots.empty()) {
        paintCaretFlag(context, hud, area, shapes.caretX(places.slots.front()));
    }
    paintShatter(context, view, places);
    text.paint();
    return places.slots.empty() ? start : places.slots.front().right();
}

double RibbonPainter::followHeat(const PaintContext& context, const HudView& hud) {
    heat_ = approach(heat_, hud.pace.urgent ? 1.0 : 0.0,
                     context.now - std::exchange(lastFrame_, context.now),
                     hud.pace.urgent ? kHeatingLag : kCoolingLag);
    return heat_ < 0.02 ? 0.0 : heat_;
}

double RibbonPainter::paintLines(PaintContext& context, const HudView& hud, const LinesView& lines,
                                 const Rect& area) {
    warmGlyphs(context, {lines.frame, context.viewport.scale});
    if (hud.plain) {
        return lines_.paint(context, hud.ribbon, lines, 0.0);
    }
    const double heat = followHeat(context, hud);
    paintRibbonPanel(context, hud, area, heat);
    if (const auto beat = stampFor(hud)) {
        paintStampOver(context, *beat, area);
    } else if (grade_ && graded_.progress(context.now, kGradeTime) < 1.0) {
        paintStampOver(context, *grade_, area);
    }
    if (hud.ribbon.mood == Mood::Live) {
        paintCaretFlag(context, hud, area, area.left + 12.0);
    }
    return lines_.paint(context, hud.ribbon, lines, heat);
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
