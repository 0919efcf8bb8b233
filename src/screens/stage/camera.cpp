#include "screens/stage/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "scene/scene.hpp"

namespace qd::screens::stage {
namespace {

constexpr Px kLookAhead = 760_px;
/// How far the hero may get from where the camera would have him.
constexpr Px kSlack = 130_px;
constexpr Seconds kSpeedLag{0.5};
constexpr Seconds kCatchUp{0.45};
constexpr Seconds kFramingLag{0.4};
constexpr Seconds kZoomLag{0.7};
constexpr Seconds kRiseLag{0.1};
constexpr double kWidestZoom = 0.72;
/// In page units: level ground is this far above the ribbon, and the hero's feet never higher than
/// this below the top.
constexpr double kGroundClearance = 84.0;
constexpr double kHeadroom = 205.0;

double floorOf(Vec2 window) {
    return window.y - kRibbonClearance - kGroundClearance;
}

struct Baseline {
    Vec2 point;
    /// How far round a loop, or 0.
    double round{};
};

/// The track, but straight through its loops.
Baseline baselineAt(const world::Track& track, Px distance) {
    const world::Tile& tile = track.tileAt(distance);
    if (tile.surface != Surface::Loop) {
        return {track.footingAt(distance).point};
    }
    const auto& tiles = track.tiles();
    const auto isPlain = [](const world::Tile& one) { return one.surface != Surface::Loop; };
    const auto here = tiles.begin() + (&tile - tiles.data());
    const world::Tile& first =
        *std::find_if(std::make_reverse_iterator(here), tiles.rend(), isPlain).base();
    const world::Tile& last = *(std::find_if(here, tiles.end(), isPlain) - 1);
    const double round =
        (distance - first.distance) / (last.distance + last.length - first.distance);
    return {mix(first.from, last.to(), smoothStep(round)), round};
}

double zoomFor(const run::RunState& run, Speed speed, double descent, Vec2 window) {
    const double bySpeed = 1.0 - 0.2 * smoothStep((speed.value - 450.0) / 1300.0);
    const double bySlope = bySpeed - 0.16 * std::max(0.0, descent);
    // Up a hill, a boss would fly behind its own health bar.
    const double byBoss = run.world.battle.boss() ? 0.92 + 0.5 * std::min(0.0, descent) : 1.0;
    const double wanted = std::max(kWidestZoom, std::min(bySlope, byBoss));
    // However wide the window, it never sees the end of the track.
    const double seenAhead = window.x * (1.0 - kHeroShareAcross) + kSlack.value + 250.0;
    return std::max(wanted, seenAhead / run.course.sightline().value);
}

}  // namespace

Vec2 Camera::anchorIn(Vec2 window) const {
    return {anchor_.x * (window.x / window_.x), anchor_.y * (floorOf(window) / floorOf(window_))};
}

void Camera::fit(CameraView& view, Vec2 window) const {
    const Vec2 shift =
        ((window - window_) / 2.0 - (anchorIn(window) - anchor_)) / view.zoom.current;
    view.centre = {view.centre.previous + shift, view.centre.current + shift};
}

void Camera::follow(const run::RunState& run, Vec2 window, bool rolls) {
    fit(view_, window);
    anchor_ = anchorIn(window);
    window_ = window;

    const world::World& world = run.world;
    const Px hero = world.player.distance();
    const auto ease = [this](auto value, auto target, Seconds lag) {
        return settled_ ? mix(value, target, kTick / lag) : target;
    };
    speed_ = ease(speed_, std::max(Speed{}, world.player.body().speed), kSpeedLag);
    // The slack stiffens towards its end, so that a dash never hits it with a jolt.
    const double strain = std::abs((hero - distance_) / kSlack);
    distance_ = ease(distance_ + speed_ * kTick, hero,
                     std::max(kTick, kCatchUp / (1.0 + 6.0 * strain * strain)));
    distance_ = std::clamp(distance_, hero - kSlack * 1.5, hero + kSlack * 1.5);

    const Baseline base = baselineAt(world.track, distance_);
    const double drop = baselineAt(world.track, distance_ + kLookAhead).point.y - base.point.y;
    const double descent = drop / (kLookAhead.value * std::numbers::sqrt2 / 2.0);
    const double zoom = ease(view_.zoom.current, zoomFor(run, speed_, descent, window), kZoomLag);

    const double floor = floorOf(window);
    const double top = kHeadroom + (window.y - kPage.height) * 0.3;
    anchor_ =
        ease(anchor_,
             Vec2{window.x * kHeroShareAcross + 90.0 * std::max(0.0, descent),
                  std::clamp(floor - drop * zoom * (drop > 0.0 ? 0.8 : 0.2), top, floor + 30.0)},
             kFramingLag);

    // It rises with a deck, and with a jump or a loop that would leave the screen.
    const Vec2 heroPlace = world.heroPlace();
    const double above = base.point.y - heroPlace.y;
    const bool turning =
        rolls && run.setup.zones.at(indexOf(world.track.tileAt(hero).zone)).cameraRolls;
    const double headroom = (anchor_.y - kHeadroom + 20.0) / zoom;
    const double aloft = base.round > 0.0
                             ? above
                             : world.lift.value + world.player.body().spot.height.value *
                                                      (1.0 - 0.4 * std::abs(descent));
    rise_ = ease(rise_, std::max(world.lift.value * 0.55, aloft - headroom), kRiseLag);

    Vec2 centre = base.point + (window / 2.0 - anchor_) / zoom - Vec2{0.0, rise_};
    Radians roll;
    if (const double round = baselineAt(world.track, hero).round; turning && round > 0.0) {
        roll = degrees(-360.0) * smoothStep(round);
        const double grip = smoothStep(std::min(round, 1.0 - round) / 0.22);
        centre =
            mix(centre,
                heroPlace + rotated(Vec2{120.0, window.y / 2.0 - floor + 40.0} / zoom, roll), grip);
    }
    // A finished turn is no turn, so the blend from the last tick must not unwind it.
    view_.roll = {settled_ ? roll + world::withoutTurns(view_.roll.current - roll) : roll, roll};
    view_.centre = {settled_ ? view_.centre.current : centre, centre};
    view_.zoom = {settled_ ? view_.zoom.current : zoom, zoom};
    settled_ = true;
}

}  // namespace qd::screens::stage
