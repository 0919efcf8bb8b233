#include "render/hud/ribbon/danger.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

namespace {

constexpr Seconds kShatterTime{0.7};

struct RibbonSkin {
    Colour fill = palette::kPanel;
    Colour rim = palette::kEdge;
    double rimWidth = 2.0;
};

RibbonSkin liveSkin(const PaintContext& context, const HudView& hud, double heat) {
    if (hud.superLeft) {
        return {rgb(0x45208A), mix(palette::kGold, palette::kWhite, 0.4 * throb(context, 0.9s)),
                6.0};
    }
    RibbonSkin skin;
    if (hud.lives == 1) {
        skin = {rgb(0x260F24), mix(rgb(0x8E1F3F), palette::kError, throb(context, 1.0s)), 4.0};
    } else if (hud.rush) {
        skin = {palette::kPanel, palette::kPink, 4.0};
    }
    return {mix(skin.fill, rgb(0x3E1C14), heat), mix(skin.rim, palette::kOrange, heat),
            mix(skin.rimWidth, 5.0, heat)};
}

RibbonSkin skinOf(const PaintContext& context, const HudView& hud, double heat) {
    switch (hud.ribbon.mood) {
        case Mood::Crashed:
            return {mix(rgb(0x7A1630), rgb(0x3C1230), hud.ribbon.moodAge / kShatterTime),
                    palette::kError, 5.0};
        case Mood::LifeLost:
            return {rgb(0x0A060C), palette::kError, 6.0};
        case Mood::GameOver:
            return {rgb(0x1B1C22), rgb(0x4A4C57), 4.0};
        case Mood::Finished:
            return {rgb(0x1B1C22), palette::kLime, 4.0};
        case Mood::Live:
            break;
    }
    return liveSkin(context, hud, heat);
}

/// Tongues of flame along the top edge.
void paintTongues(PaintContext& context, const Rect& area, double heat) {
    constexpr double kStep = 22.0;
    const double time = context.presentation.reducedMotion ? 0.0 : context.now.count();
    const auto count = static_cast<int>((area.width - 32.0) / kStep);
    for (int index = 0; index < count; ++index) {
        const double x = area.left + 16.0 + kStep * index;
        const double tall = heat * (12.0 + 4.0 * std::sin(index * 2.4 + time * 9.0));
        fillConvex(context.canvas,
                   std::array{Vec2{x, area.top}, Vec2{x + kStep * 0.6, area.top - tall - 2.0},
                              Vec2{x + kStep, area.top}},
                   palette::kGold, palette::kOrange);
    }
}

void paintCracks(Canvas& canvas, const Rect& area, Colour colour) {
    constexpr double kStep = 135.0;
    const auto count = static_cast<int>(area.width / kStep);
    for (int index = 0; index < count; ++index) {
        const double x = area.left + 70.0 + kStep * index;
        const double lean = index % 2 == 0 ? 1.0 : -1.0;
        // From each edge, and short of the letters.
        for (const double down : {1.0, -1.0}) {
            const Vec2 from{x + 24.0 * down, down > 0.0 ? area.top : area.bottom()};
            strokePath(canvas,
                       std::array{from, from + Vec2{9.0 * lean, 9.0 * down},
                                  from + Vec2{-3.0 * lean, 13.0 * down},
                                  from + Vec2{8.0 * lean, 23.0 * down}},
                       2.5, colour);
        }
    }
}

/// A row of them along the top edge.
void paintStuds(PaintContext& context, const Rect& area, std::string_view icon, double share) {
    constexpr double kStep = 62.0;
    const double count = std::floor((area.width - 40.0) / kStep) + 1.0;
    for (int index = 0; index < count * share; ++index) {
        context.icon("icon", icon, {area.left + 26.0 + kStep * index, area.top - 3.0}, 0.6);
    }
}

double fuseEnd(const FuseView& fuse, const RibbonPlaces& places) {
    return fuse.word < places.slots.size()
               ? std::min(places.slots[fuse.word].right(), places.metrics.right())
               : places.metrics.right();
}

/// A flame that is further behind waits at the ribbon's end.
double flameX(const FuseView& fuse, const RibbonPlaces& places) {
    return std::max(places.area.left + 16.0,
                    std::min(places.xOf(fuse.burnt), fuseEnd(fuse, places)));
}

}  // namespace

Colour paintRibbonPanel(PaintContext& context, const HudView& hud, const Rect& area, double heat) {
    const RibbonSkin skin = skinOf(context, hud, heat);
    const Mood mood = hud.ribbon.mood;
    if (mood == Mood::Live && heat > 0.05) {
        paintTongues(context, area, heat);
    }
    // The rim grows outwards, so that the text keeps its room.
    if (const double more = skin.rimWidth - 2.0; more > 0.1) {
        paintPanel(context.canvas,
                   {.area = grownBy(area, more), .fill = skin.rim, .radius = 18.0 + more});
    }
    paintPanel(context.canvas,
               {.area = area, .fill = skin.fill, .border = skin.rim, .radius = 18.0});
    if (mood == Mood::LifeLost || mood == Mood::GameOver) {
        paintCracks(context.canvas, area, skin.rim);
    } else if (mood == Mood::Live && hud.superLeft) {
        paintStuds(context, area, "star", *hud.superLeft);
    } else if (mood == Mood::Live && hud.lives == 1) {
        context.icon("icon", "heart", {area.left + 18.0, area.top},
                     0.85 + 0.15 * throb(context, 1.0s));
    }
    return skin.fill == palette::kPanel ? kHudHighlight : mix(skin.fill, palette::kWhite, 0.13);
}

void paintFuseCord(PaintContext& context, const FuseView& fuse, const RibbonPlaces& places) {
    constexpr double kTwist = 9.0;
    const double from = flameX(fuse, places);
    const double end = fuseEnd(fuse, places);
    const double y = places.underline() + 1.0;
    context.canvas.fill({from, y, std::max(end - from, 0.0), 3.0}, rgb(0x8A6A48));
    // Counted from the end, so that the twists hold still as it burns.
    for (int twist = 1; end - kTwist * twist > from; ++twist) {
        context.canvas.fill({end - kTwist * twist, y, kTwist / 2.0, 3.0}, rgb(0xE8CFA0));
    }
}

void paintFuseFlame(PaintContext& context, const FuseView& fuse, const RibbonPlaces& places,
                    double heat) {
    Canvas& canvas = context.canvas;
    const double x = flameX(fuse, places);
    const double y = places.underline() + 2.5;
    if (fuse.word < places.slots.size()) {
        const WordSlot& slot = places.slots[fuse.word];
        if (x > slot.left) {
            canvas.fill({slot.left, y - 3.0, x - slot.left, 6.0}, rgb(0x4A3038));
        }
        if (slot.right() < places.metrics.right()) {
            fillDisc(canvas, {slot.right() + 3.0, y}, 6.5 + 2.0 * heat, palette::kWhite);
            fillDisc(canvas, {slot.right() + 3.0, y}, 4.5 + 2.0 * heat, palette::kError);
        }
    }
    const Seconds time = context.presentation.reducedMotion ? 0s : context.now;
    canvas.sprite(context.playing("icon", "flame", time), {x, y - 5.0}, 0.8 + 0.45 * heat);
}

void paintShatter(PaintContext& context, const RibbonView& view, const RibbonPlaces& places) {
    const double age = view.moodAge / kShatterTime;
    if (view.mood == Mood::Live || view.mood == Mood::Finished || age >= 1.0 ||
        places.slots.empty() || context.presentation.reducedMotion) {
        return;
    }
    const auto missed =
        std::ranges::find_if(places.slots, [](const WordSlot& each) { return each.word.crashed; });
    const WordSlot& slot = missed == places.slots.end() ? places.slots.front() : *missed;
    const Text& text = slot.word.text;
    const double opacity = 2.5 * (1.0 - age);
    for (std::size_t index = 0; index < text.size(); ++index) {
        const double seed = static_cast<double>(index) * 2.4;
        const Vec2 home{slot.xOf(index), places.middle};
        const double out = (home.x + slot.cell / 2.0 - (slot.left + slot.right()) / 2.0) * 0.9;
        // Out of the line at once, up and down by turns, so that the word can be read again.
        const double away = (index % 2 == 0 ? -1.0 : 1.0) * (78.0 + 16.0 * std::sin(seed));
        const Vec2 place =
            home + Vec2{out, away} * easeOut(age * 1.6) + Vec2{0.0, 20.0 * age * age};
        const Transform turn =
            Transform::at(place + Vec2{slot.cell / 2.0, 0.0}, slot.cell, Radians{seed + age * 5.0});
        fillConvex(context.canvas,
                   std::array{turn({-1.0, -0.6}), turn({1.1, -0.7}), turn({0.1, 1.2})},
                   palette::kError.faded(opacity), rgb(0xB0244C).faded(opacity));
        context.lettering.write({&text[index], 1}, place,
                                {Face::Typing, slot.size(), palette::kWhite.faded(opacity)});
    }
}

}  // namespace qd::render
