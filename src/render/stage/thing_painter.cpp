#include "render/stage/thing_painter.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "render/animation_timer.hpp"
#include "render/drawing/shapes.hpp"
#include "render/hud/style.hpp"

namespace qd::render {

namespace {

/// A row of rings turns as a wave, which travels along it this fast.
constexpr Speed kRingWave{900.0};
constexpr double kPinScale = 1.25;
/// From the middle of a badge to the base of the arrow that points from it.
constexpr double kPinRadius = 22.0;
/// A badge this far past the edge of the window is announced there.
constexpr double kEdgeMarkerReach = 700.0;
constexpr int kHealthPips = 5;

Transform placingOf(const ThingView& thing, double share) {
    return Transform::at(thing.place.at(share), thing.scale, thing.angle) *
           Transform::stretch(thing.mirrored ? -1.0 : 1.0, 1.0);
}

/// Rays, which cost far fewer pixels than a soft disc would.
void paintHalo(PaintContext& context, const ThingView& thing, const Sprite& sprite,
               const StageFrame& frame) {
    constexpr int kHaloRays = 10;
    const Vec2 centre = thing.place.at(frame.share);
    const double reach = sprite.bounds.width * thing.scale * 0.72;
    const double turn = context.presentation.reducedMotion ? 0.0 : 40.0 * frame.time.count();
    const Colour light = rgb(0xFFE66B).faded(thing.glow);
    for (int ray = 0; ray < kHaloRays; ++ray) {
        const Radians angle = degrees(360.0 * ray / kHaloRays + turn);
        const Vec2 waist = direction(angle) * (reach * 0.5);
        const Vec2 side = normalOf(waist) * 0.26;
        fillConvex(
            context.canvas,
            std::array{centre, centre + waist + side, centre + waist * 2.0, centre + waist - side},
            light, light);
    }
}

void paintThing(PaintContext& context, const ThingView& thing, const Sprite& sprite, double share) {
    const Transform placing = placingOf(thing, share);
    context.canvas.sprite(sprite, placing, {.tint = palette::kWhite.faded(thing.opacity)});
    if (thing.flash > 0.0 && !context.presentation.reducedMotion) {
        context.canvas.sprite(
            sprite, placing,
            {.tint = palette::kWhite.faded(thing.flash * thing.opacity), .glows = true});
    }
}

/// `point` is the way that it faces. It stands off from the badge, to leave its shape clear.
void paintPinTip(Canvas& canvas, Vec2 centre, Vec2 point, double opacity) {
    const auto arrow = [&](double from, double halfWidth, double to, Colour colour) {
        const Vec2 base = centre + point * (kPinRadius + from);
        const Vec2 side = normalOf(point) * halfWidth;
        fillConvex(canvas, std::array{base + side, centre + point * (kPinRadius + to), base - side},
                   colour.faded(opacity), colour.faded(opacity));
    };
    arrow(-1.5, 9.0, 10.0, palette::kOutline);
    arrow(0.5, 5.0, 7.0, palette::kWhite);
}

void paintPin(PaintContext& context, Badge badge, Vec2 centre, Vec2 point, double opacity) {
    paintPinTip(context.canvas, centre, point, opacity);
    context.canvas.sprite(context.art("badge", nameOf(badge)).frames.front(), centre, kPinScale,
                          {.tint = palette::kWhite.faded(opacity)});
}

/// Where the line from the hero to a pin leaves the part of the window that shows the course.
void paintEdgePin(PaintContext& context, Badge badge, Vec2 hero, Vec2 pin, Vec2 limit) {
    const auto shareInside = [](double from, double to, double edge) {
        return to > edge && from < edge ? (edge - from) / (to - from) : 1.0;
    };
    const Vec2 edge =
        mix(hero, pin,
            std::min(shareInside(hero.x, pin.x, limit.x), shareInside(hero.y, pin.y, limit.y)));
    const double beyond = length(pin - edge);
    // Its tip swings down as the thing arrives under it.
    const Radians tip = mix(degrees(90.0), angleOf(pin - hero), smoothStep(beyond / 60.0));
    paintPin(context, badge, {edge.x, std::clamp(edge.y, 140.0, limit.y)}, direction(tip),
             std::min(1.0, 4.0 * (1.0 - beyond / kEdgeMarkerReach)));
}

void paintHealth(Canvas& canvas, Vec2 centre, double health) {
    constexpr double kStep = 10.0;
    const Rect area{centre.x - kStep * kHealthPips / 2.0 - 1.0, centre.y - 5.0,
                    kStep * kHealthPips + 2.0, 10.0};
    paintPanel(canvas, {.area = area, .fill = palette::kOutline, .radius = 4.0});
    for (int pip = 0; pip < kHealthPips; ++pip) {
        const Vec2 corner = canvas.snapped({area.left + 2.0 + kStep * pip, area.top + 2.0});
        canvas.fill({corner.x, corner.y, kStep - 2.0, 6.0},
                    pip < health * kHealthPips ? palette::kPink : kHudTrack);
    }
}

}  // namespace

void paintThings(PaintContext& context, const StageFrame& frame, Depth depth) {
    const auto paintNow = [&](const ThingView& thing, Seconds time) {
        const Seconds played = context.presentation.reducedMotion ? Seconds{} : time;
        paintThing(context, thing, context.playing(thing.name, thing.variant, played), frame.share);
    };
    if (depth == Depth::BehindHero) {
        for (const ThingView& thing : frame.scene.props) {
            paintNow(thing, frame.time);
        }
    }
    for (const ThingView& thing : frame.scene.obstacles) {
        const Animation* back = context.atlas.find(thing.name, "back");
        if (back != nullptr && depth == Depth::BehindHero) {
            paintThing(context, thing, back->frames.front(), frame.share);
        } else if ((back != nullptr) == (depth == Depth::BeforeHero)) {
            paintNow(thing, frame.time);
        }
    }
    if (depth == Depth::BehindHero) {
        for (const ThingView& thing : frame.scene.pickups) {
            paintNow(thing, frame.time - Px{thing.place.current.x} / kRingWave);
        }
        return;
    }
    for (const ThingView& thing : frame.scene.fighters) {
        if (thing.glow > 0.0) {
            paintHalo(context, thing, context.art(thing.name, thing.variant).frames.front(), frame);
        }
        paintNow(thing, frame.time);
    }
}

void paintThingMarks(PaintContext& context, const StageFrame& frame) {
    context.canvas.setTransform(frame.window);

    const Vec2 limit{frame.windowSize.x - 34.0, frame.windowSize.y - kRibbonClearance - 32.0};
    const Vec2 hero = frame.inWindow(frame.stage.hero.place.at(frame.share));
    const double bob = context.presentation.reducedMotion ? 0.0 : 4.0 * pulse(frame.time, 0.9s);
    std::optional<std::pair<Badge, Vec2>> unseen;

    for (const auto* things :
         {&frame.scene.obstacles, &frame.scene.pickups, &frame.scene.fighters}) {
        for (const ThingView& thing : *things) {
            const Vec2 place = thing.place.at(frame.share);
            if (thing.health) {
                const Rect bounds = context.art(thing.name, thing.variant).frames.front().bounds;
                const Vec2 below = frame.inWindow(place + Vec2{0.0, bounds.bottom() * thing.scale});
                paintHealth(context.canvas, below + Vec2{0.0, 9.0}, *thing.health);
            }
            if (!thing.badge) {
                continue;
            }
            const Vec2 pin =
                frame.inWindow(place - rotated({0.0, thing.badgeHeight.value}, frame.tilt)) -
                Vec2{0.0, bob};
            if (pin.x <= limit.x && pin.y <= limit.y) {
                paintPin(context, *thing.badge, pin, {0.0, 1.0}, 1.0);
            } else if (!unseen || pin.x < unseen->second.x) {
                unseen = {*thing.badge, pin};
            }
        }
    }
    if (unseen && frame.scene.hud) {
        paintEdgePin(context, unseen->first, hero, unseen->second, limit);
    }
}

}  // namespace qd::render
