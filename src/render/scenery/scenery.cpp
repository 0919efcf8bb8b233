#include "render/scenery/scenery.hpp"

#include <algorithm>
#include <utility>

#include "render/scenery/earth.hpp"
#include "render/scenery/roadside.hpp"
#include "render/scenery/rush_chaser.hpp"
#include "render/scenery/structures.hpp"

namespace qd::render {
namespace {

constexpr Seconds kBackdropLag = 1.6s;
constexpr Seconds kBlurLag = 0.5s;
/// The earth's pattern fades between these speeds.
constexpr Speed kBlurStarts{650.0};
constexpr Speed kBlurIsFull{1400.0};

bool restsOnEarth(Surface surface) {
    return surface != Surface::Bridge && surface != Surface::Deck;
}

/// Whether the earth under a stretch goes on under a tile that it joins.
bool sharesEarth(const GroundStretch& stretch, const GroundTile* neighbour) {
    return neighbour != nullptr && restsOnEarth(neighbour->surface) &&
           neighbour->zone == stretch.zone();
}

/// Where two zones meet, the old one's edge lies over the new one.
void paintEarthEnds(const GroundBrush& brush, const GroundStretch& stretch) {
    if (stretch.surface() == Surface::Gap) {
        paintPit(brush, stretch);
    }
    if (stretch.before != nullptr && !restsOnEarth(stretch.before->surface)) {
        paintCliff(brush, stretch.from().x, CliffSide::Left);
    }
    if (stretch.after != nullptr && !sharesEarth(stretch, stretch.after)) {
        paintCliff(brush, stretch.to().x, CliffSide::Right);
    }
}

}  // namespace

Scenery::Scenery(const Atlas& atlas, std::vector<ZoneLook> zones)
    : atlas_{atlas}, zones_{std::move(zones)}, backdrop_{atlas} {}

void Scenery::paint(Canvas& canvas, const StageFrame& frame,
                    const std::function<void()>& behindGround) {
    const StageView& stage = frame.stage;
    follow(frame);
    plan_.survey(frame.scene.groundTiles);
    if (!stage.ride.indoors) {
        backdrop_.paint(canvas, frame, lookOf(stage.lastZone), lookOf(stage.zone), plan_,
                        Px{frame.centre.y - lag_->cameraY});
    }
    if (behindGround) {
        behindGround();
    }

    canvas.setTransform(frame.world);
    paintGround(canvas, frame);

    const double heroX = stage.hero.place.at(frame.share).x;
    const double arrival = stage.zone == stage.lastZone ? 1.0 : smoothStep(stage.zoneBlend);
    const double rushed = std::max(stage.chaser ? stage.chaser->presence : 0.0, stage.ride.shelter);
    const Seconds time = frame.scene.presentation.reducedMotion ? Seconds{} : frame.time;
    paintChaser(brushFor(canvas, frame, stage.lastZone), heroX, 1.0 - arrival, time);
    paintChaser(brushFor(canvas, frame, stage.zone), heroX, arrival * (1.0 - rushed), time);
    if (stage.chaser) {
        paintRushChaser(brushFor(canvas, frame, stage.chaser->zone), *stage.chaser, frame);
    }
}

void Scenery::follow(const StageFrame& frame) {
    const Speed speed = frame.stage.hero.speed;
    if (!lag_ || lag_->cut != frame.scene.cut) {
        lag_ = {
            .cut = frame.scene.cut, .time = frame.time, .cameraY = frame.centre.y, .speed = speed};
    }
    const Seconds step = std::max(frame.time - std::exchange(lag_->time, frame.time), Seconds{});
    lag_->cameraY = approach(lag_->cameraY, frame.centre.y, step, kBackdropLag);
    lag_->speed = approach(lag_->speed, speed, step, kBlurLag);
}

const ZoneLook& Scenery::lookOf(ZoneId zone) const {
    return zones_.at(indexOf(zone));
}

GroundBrush Scenery::brushFor(Canvas& canvas, const StageFrame& frame, ZoneId zone) const {
    return {.canvas = canvas,
            .atlas = atlas_,
            .look = lookOf(zone),
            .plan = plan_,
            .view = frame.visible,
            .blur = smoothStep((lag_->speed - kBlurStarts) / (kBlurIsFull - kBlurStarts)),
            .upright = frame.tilt};
}

void Scenery::paintGround(Canvas& canvas, const StageFrame& frame) const {
    const auto forEachStretch = [&](auto paintPart) {
        for (const GroundStretch& stretch : plan_.stretches()) {
            paintPart(brushFor(canvas, frame, stretch.zone()), stretch);
        }
    };
    forEachStretch(paintRoadside);
    forEachStretch(paintStructure);
    double bankStart = 0.0;
    forEachStretch([&](const GroundBrush& brush, const GroundStretch& stretch) {
        if (!sharesEarth(stretch, stretch.before) || !restsOnEarth(stretch.surface())) {
            bankStart = stretch.from().x;
        }
        if (restsOnEarth(stretch.surface()) && !sharesEarth(stretch, stretch.after) &&
            bankStart < stretch.to().x) {
            paintEarth(brush, {.left = bankStart, .right = stretch.to().x});
        }
    });
    forEachStretch([](const GroundBrush& brush, const GroundStretch& stretch) {
        if (restsOnEarth(stretch.surface())) {
            paintEarthEnds(brush, stretch);
        }
    });
    forEachStretch(paintSurface);
}

}  // namespace qd::render
