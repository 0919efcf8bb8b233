#include "render/stage/ride_painter.hpp"

#include <algorithm>
#include <cmath>

#include "render/drawing/shapes.hpp"

namespace qd::render {
namespace {

void paintRideMark(PaintContext& context, const StageFrame& frame, const RideSprite& sprite) {
    const Seconds time = context.presentation.reducedMotion ? Seconds{} : frame.time;
    context.canvas.sprite(context.playing(sprite.name, sprite.variant, time),
                          Transform::at(sprite.place.at(frame.share), sprite.scale, sprite.angle) *
                              Transform::stretch(sprite.stretch.x, sprite.stretch.y),
                          {.tint = sprite.tint});
}

void paintRideMark(PaintContext& context, const StageFrame& frame, const RideSlab& slab) {
    std::array<Vec2, 4> corners;
    std::ranges::transform(slab.corners, corners.begin(),
                           [&](const Motion<Vec2>& corner) { return corner.at(frame.share); });
    if (slab.smooth) {
        const std::size_t count = corners[2] == corners[3] ? 3 : 4;
        fillConvex(context.canvas, std::span{corners}.first(count), slab.first, slab.last);
    } else {
        context.canvas.quad({corners[0], slab.first}, {corners[1], slab.first},
                            {corners[2], slab.last}, {corners[3], slab.last});
    }
}

void paintRideMark(PaintContext& context, const StageFrame& frame, const RideCord& cord) {
    const Vec2 from = cord.from.at(frame.share);
    const Vec2 to = cord.to.at(frame.share);
    if (std::max(from.x, to.x) + cord.width > frame.visible.left &&
        std::min(from.x, to.x) - cord.width < frame.visible.right() && from != to) {
        strokeLine(context.canvas, from, to, cord.width, cord.colour);
    }
}

void paintRideMark(PaintContext& context, const StageFrame& frame, const RideWords& words) {
    // In steps, so that a zoom does not make new glyphs for every frame.
    const double size = 2.0 * std::round(words.size * frame.zoom / 2.0);
    context.canvas.setTransform(frame.window);
    context.lettering.write(words.text, frame.inWindow(words.place.at(frame.share)),
                            {.face = words.face,
                             .size = size,
                             .colour = words.colour,
                             .align = Align::Centre,
                             .outlined = words.outlined,
                             .maxWidth = words.maxWidth * frame.zoom});
    context.canvas.setTransform(frame.world);
}

}  // namespace

void paintRide(PaintContext& context, const StageFrame& frame, RideLayer layer) {
    context.canvas.setTransform(frame.world);
    for (const RideMark& mark : frame.stage.ride.layers.at(static_cast<std::size_t>(layer))) {
        std::visit([&](const auto& one) { paintRideMark(context, frame, one); }, mark);
    }
}

void paintRivalMarker(PaintContext& context, const StageFrame& frame) {
    constexpr double kInset = 52.0;
    const std::optional<HeroView>& rival = frame.stage.ride.rival;
    if (!rival) {
        return;
    }
    const Vec2 feet = frame.inWindow(rival->place.at(frame.share));
    if (feet.x > 0.0 && feet.x < frame.windowSize.x) {
        return;
    }
    const Vec2 centre{
        std::clamp(feet.x, kInset, frame.windowSize.x - kInset),
        std::clamp(feet.y - 60.0, 170.0, frame.windowSize.y - kRibbonClearance - 60.0)};
    context.canvas.setTransform(frame.window);
    context.canvas.sprite(context.art("race-pointer").frames.front(),
                          Transform::at(centre, 1.0, degrees(feet.x > 0.0 ? 0.0 : 180.0)));
    context.icon("portrait", nameOf(rival->runner), centre, 0.62);
    context.canvas.setTransform(frame.world);
}

}  // namespace qd::render
