#include "render/scenery/backdrop.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace qd::render {
namespace {

constexpr Vec2 kBackdropMiddle{640.0, 360.0};
/// A layer that kept up with the camera would rise this far in a descent, however long.
constexpr double kMostLayerRise = 190.0;
/// The share of a change of zone that a landscape takes to rise, or to sink.
constexpr double kRisingShare = 0.8;
/// Room for the trees and signs on a layer, when it sinks out of sight.
constexpr double kTallestOnALayer = 130.0;
constexpr double kSunsetDrop = 160.0;
/// Layers overlap a little, so that rounding leaves no crack.
constexpr double kLayerOverlap = 2.0;

struct LayerPainter {
    void (*paint)(Canvas&, const PlacedLayer&);
    /// Null if the layer hides nothing.
    double (*solidFrom)(const PlacedLayer&, double left, double right);
};

double layerFoot(const PlacedLayer& layer, double /*left*/, double /*right*/) {
    return layer.y;
}

LayerPainter painterOf(LayerKind kind) {
    // In the order of `LayerKind`.
    static constexpr std::array<LayerPainter, namesOf(LayerKind{}).size()> kPainters{{
        {.paint = paintSun, .solidFrom = nullptr},
        {.paint = paintRays, .solidFrom = nullptr},
        {.paint = paintBillows, .solidFrom = layerFoot},
        {.paint = paintStars, .solidFrom = nullptr},
        {.paint = paintClouds, .solidFrom = nullptr},
        {.paint = paintMountains, .solidFrom = layerFoot},
        {.paint = paintMesas, .solidFrom = layerFoot},
        {.paint = paintSkyline, .solidFrom = lowestRoof},
        {.paint = paintSea, .solidFrom = layerFoot},
        {.paint = paintHills, .solidFrom = lowestValley},
        {.paint = paintSnow, .solidFrom = nullptr},
        {.paint = paintGarland, .solidFrom = nullptr},
    }};
    return kPainters.at(static_cast<std::size_t>(kind));
}

/// The backdrop rolls with the camera, but is too far away to shrink when it pulls back.
Transform backdropToPixels(const StageFrame& frame) {
    return Transform::at(frame.world(frame.centre), frame.window.scale(),
                         angleOf(frame.world.across) + frame.tilt) *
           Transform::at(kBackdropMiddle * -1.0);
}

Rect backdropView(const Canvas& canvas, const StageFrame& frame) {
    const Vec2 turn = direction(frame.roll);
    const Vec2 window = canvas.size() * canvas.pixel();
    const Vec2 size{std::abs(turn.x) * window.x + std::abs(turn.y) * window.y,
                    std::abs(turn.y) * window.x + std::abs(turn.x) * window.y};
    // The margin allows for the camera's shake.
    const Vec2 reach = size / 2.0 + Vec2{12.0, 12.0};
    const Vec2 corner = kBackdropMiddle - reach;
    return {corner.x, corner.y, reach.x * 2.0, reach.y * 2.0};
}

/// How far below its place a layer is when its zone has quite gone.
double exitDrop(const BackdropLayer& look, const Rect& view) {
    if (painterOf(look.kind).solidFrom == nullptr) {
        return look.kind == LayerKind::Sun ? kSunsetDrop : 0.0;
    }
    const double top = (look.y - look.height).value - std::tan(look.slope.value) * view.width / 2.0;
    return view.bottom() - top + kTallestOnALayer;
}

PlacedLayer placeLayer(PlacedLayer layer, const ZoneLook& zone, std::size_t index,
                       const StageFrame& frame, Px drop) {
    const BackdropLayer& look = zone.layers[index];
    const double parallax = frame.scene.presentation.reducedMotion ? 0.0 : look.parallax;
    const double rise = kMostLayerRise * std::tanh(drop.value / kMostLayerRise / 2.0);
    const double absence = 1.0 - layer.presence;
    if (look.kind == LayerKind::Sun || look.kind == LayerKind::Rays) {
        // One has set before the next rises.
        layer.presence = smoothStep(1.0 - absence * 2.2);
    }
    layer.look = &look;
    layer.salt = static_cast<Cell>(index) + 1;
    layer.scroll = frame.centre * parallax + Vec2{(look.wind * layer.time).value, 0.0};
    layer.y = look.y.value - rise * parallax + exitDrop(look, layer.view) * absence * absence;
    if (look.kind != LayerKind::Snow && look.parallax >= frame.stage.ride.landParallax) {
        layer.y += frame.stage.ride.landDrop.value;
    }
    return layer;
}

/// The height in a column of the backdrop below which earth fills it.
double earthLine(const StageFrame& frame, const GroundPlan& ground, const Rect& column) {
    const auto inWorld = [&](Vec2 place) {
        return frame.centre + rotated(place - kBackdropMiddle, frame.tilt) / frame.zoom;
    };
    // Under a tilt the column crosses the world at a slant, so where it meets the ground is sought.
    Vec2 surface{column.right(), kBackdropMiddle.y};
    for (int step = 0; step < 4; ++step) {
        const Vec2 place = inWorld(surface);
        surface.y += (ground.levelAt(place.x) - place.y) * frame.zoom * 0.8;
    }
    const double foot = std::max(surface.y, column.bottom());
    const double solid = ground.solidFrom(inWorld({column.left, foot}).x, inWorld(surface).x);
    const Vec2 turn = direction(frame.tilt);
    return kBackdropMiddle.y +
           ((solid - frame.centre.y) * frame.zoom - (column.left - kBackdropMiddle.x) * turn.y) /
               turn.x;
}

void paintSky(Canvas& canvas, const SkyLook& from, const SkyLook& to, double share,
              const Rect& view, const Occlusion& occlusion) {
    const Colour top = mix(from.top, to.top, share);
    const Colour middle = mix(from.middle, to.middle, share);
    const Colour low = mix(from.low, to.low, share);
    const double horizon = mix(from.horizon, to.horizon, share).value;
    const double halfway = horizon * 0.55;
    fillVisible(canvas, occlusion, view.top, top, 0.0, top);
    fillVisible(canvas, occlusion, 0.0, top, halfway, middle);
    fillVisible(canvas, occlusion, halfway, middle, horizon, low);
    fillVisible(canvas, occlusion, horizon, low, view.bottom(), low);
}

}  // namespace

void Backdrop::paint(Canvas& canvas, const StageFrame& frame, const ZoneLook& leaving,
                     const ZoneLook& arriving, const GroundPlan& ground, Px drop) {
    canvas.setTransform(backdropToPixels(frame));
    const Rect view = backdropView(canvas, frame);
    const double skyBlend = &leaving == &arriving ? 1.0 : frame.stage.zoneBlend;
    // With reduced motion it is a still picture, which is changed half way into a new zone.
    const bool still = frame.scene.presentation.reducedMotion;
    const double blend = still ? std::round(skyBlend) : skyBlend;

    // The two zones' layers are shuffled together by their distance.
    layers_.clear();
    PlacedLayer blank{.atlas = &atlas_,
                      .time = still ? Seconds{} : frame.time,
                      .view = view,
                      .occlusion = Occlusion{view}};
    std::size_t old = blend < 1.0 ? 0 : leaving.layers.size();
    for (std::size_t next = 0; old < leaving.layers.size() || next < arriving.layers.size();) {
        const bool isOld = next == arriving.layers.size() ||
                           (old < leaving.layers.size() &&
                            leaving.layers[old].parallax < arriving.layers[next].parallax);
        blank.presence = std::min((isOld ? 1.0 - blend : blend) / kRisingShare, 1.0);
        layers_.push_back(isOld ? placeLayer(blank, leaving, old++, frame, drop)
                                : placeLayer(blank, arriving, next++, frame, drop));
    }

    Occlusion occlusion{view};
    occlusion.raise([&](double left, double right) {
        return earthLine(frame, ground, {left, 0.0, right - left, view.bottom()});
    });
    for (PlacedLayer& layer : std::views::reverse(layers_)) {
        layer.occlusion = occlusion;
        if (const auto solidFrom = painterOf(layer.look->kind).solidFrom) {
            occlusion.raise([&](double left, double right) {
                return solidFrom(layer, left - kLayerOverlap, right + kLayerOverlap) +
                       kLayerOverlap;
            });
        }
    }

    paintSky(canvas, leaving.sky, arriving.sky, smoothStep(skyBlend), view, occlusion);
    for (const PlacedLayer& layer : layers_) {
        painterOf(layer.look->kind).paint(canvas, layer);
    }
}

}  // namespace qd::render
