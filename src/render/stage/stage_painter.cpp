#include "render/stage/stage_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "render/stage/collision_overlay.hpp"
#include "render/stage/ride_painter.hpp"
#include "render/stage/thing_painter.hpp"
#include "render/stage/weather.hpp"
#include "render/stage/wind.hpp"

namespace qd::render {

namespace {

constexpr Seconds kFreezeTime{0.05};
constexpr Seconds kShakeTime{0.26};
constexpr double kShakeReach = 4.0;
/// After a longer gap between frames, trails do not try to catch up.
constexpr Seconds kLongestStep{0.25};

Rect boxShownBy(const Transform& world, Vec2 pixels) {
    const std::array corners{world.undo({}), world.undo({pixels.x, 0.0}), world.undo(pixels),
                             world.undo({0.0, pixels.y})};
    const auto [left, right] = std::ranges::minmax(corners, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Vec2::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

StageFrame stageFrameOf(const PaintContext& context, const Scene& scene, double share, Vec2 shake) {
    const StageView& stage = *scene.stage;
    const Viewport& viewport = context.viewport;
    const Vec2 centre = stage.camera.centre.at(share);
    const double zoom = stage.camera.zoom.at(share);
    const Radians tilt = stage.camera.tilt.at(share);
    const Radians roll = context.presentation.reducedMotion ? tilt : stage.camera.roll.at(share);
    const Transform world = viewport.window *
                            Transform::at(viewport.size / 2.0 + shake, zoom, -roll) *
                            Transform::at(centre * -1.0);
    return {.scene = scene,
            .stage = stage,
            .share = share,
            .time = stage.time.at(share),
            .centre = centre,
            .zoom = zoom,
            .roll = roll - tilt,
            .tilt = tilt,
            .world = world,
            .visible = boxShownBy(world, context.canvas.size()),
            .window = viewport.window,
            .windowSize = viewport.size};
}

}  // namespace

StagePainter::StagePainter(PaintContext& context, const std::vector<ZoneLook>& zones)
    : context_{context}, scenery_{context.atlas, zones}, effects_{context} {}

Transform StagePainter::paint(const Scene& scene, const Events& events, double share) {
    const Seconds time = scene.stage->time.at(share);
    if (std::exchange(cut_, scene.cut) != scene.cut || time < time_ - kLongestStep) {
        effects_.clear();
        trail_.clear();
        hero_ = ghost_ = {};
        crashed_ = {};
        time_ = time;
    }
    if (std::ranges::any_of(
            events, [](const Event& event) { return std::holds_alternative<Crashed>(event); })) {
        freeze(scene, share);
    }
    const bool frozen = crashed_.progress(context_.now, kFreezeTime) < 1.0;
    const StageFrame frame =
        stageFrameOf(context_, frozen ? frozen_ : scene, frozen ? frozenShare_ : share, shake());
    advance(frame, events);
    paintLayers(frame);
    return frame.world;
}

void StagePainter::freeze(const Scene& scene, double share) {
    crashed_.mark(context_.now);
    frozen_ = scene;
    frozenShare_ = share;
}

Vec2 StagePainter::shake() const {
    const double share = crashed_.progress(context_.now, kShakeTime);
    if (share >= 1.0 || context_.presentation.reducedMotion) {
        return {};
    }
    return Vec2{std::cos(share * 31.0), std::sin(share * 23.0)} * (kShakeReach * (1.0 - share));
}

void StagePainter::advance(const StageFrame& frame, const Events& events) {
    const Seconds step = std::clamp(frame.time - time_, Seconds{}, kLongestStep);
    time_ = frame.time;
    effects_.advance(frame, step);
    trail_.advance(context_, frame, step);
    hero_.advance(frame.stage.hero, frame, step);
    if (frame.stage.ghost) {
        ghost_.advance(*frame.stage.ghost, frame, step);
    }
    if (frame.stage.ride.rival) {
        rival_.advance(*frame.stage.ride.rival, frame, step);
    }
    racers_.advance(frame, step);
    for (const Event& event : events) {
        effects_.react(event);
        hero_.react(event, frame.time);
    }
}

void StagePainter::paintLayers(const StageFrame& frame) {
    Canvas& canvas = context_.canvas;
    const StageView& stage = frame.stage;
    scenery_.paint(canvas, frame, [&] { paintRide(context_, frame, RideLayer::BehindGround); });
    paintWeatherBehind(context_, frame);
    paintRide(context_, frame, RideLayer::BehindThings);
    racers_.paint(context_, frame);
    paintWind(context_, frame);
    effects_.paintRays();
    hero_.paintWake(context_, stage.hero, frame);
    trail_.paint(context_);
    effects_.paint(Layer::Trails);
    paintThings(context_, frame, Depth::BehindHero);
    if (stage.ghost) {
        ghost_.paintAsGhost(context_, *stage.ghost, frame);
    }
    if (stage.ride.rival) {
        rival_.paintWake(context_, *stage.ride.rival, frame);
        rival_.paint(context_, *stage.ride.rival, frame);
    }
    hero_.paint(context_, stage.hero, frame);
    paintRide(context_, frame, RideLayer::BeforeHero);
    paintThings(context_, frame, Depth::BeforeHero);
    paintWeatherInFront(context_, frame);
    effects_.paint(Layer::Bursts);
    effects_.paintFlash();
    paintRivalMarker(context_, frame);
    paintRacerNames(context_, frame);
    paintThingMarks(context_, frame);
    tags_.place(frame);
    if (frame.scene.collision) {
        paintCollisionOverlay(context_, frame, *frame.scene.collision);
    }
}

}  // namespace qd::render
