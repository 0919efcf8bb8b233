#include "screens/stage/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "scene/scene.hpp"

namespace qd::screens::stage {
namespace {

/// How far the hero may get from where the camera would have him.
constexpr Px kSlack = 80_px;
constexpr Seconds kSpeedLag{0.5};
constexpr Seconds kCatchUp{0.45};
constexpr Seconds kFramingLag{0.35};
constexpr Seconds kZoomLag{0.6};
constexpr Seconds kRiseLag{0.1};
constexpr Seconds kTiltLag{0.5};
constexpr double kWidestZoom = 0.68;
constexpr double kRushZoom = 0.86;
/// Wide enough for any rush, slope or dash, so that a steady camera need not move for them.
constexpr double kSteadyZoom = 0.8;
/// How far ahead of the hero a hazard is well inside the page.
constexpr Px kSeenAhead = 880_px;
/// It makes room for a hazard this long before its word, and expects it so far beyond its take-off.
constexpr Seconds kForesight{0.5};
constexpr Px kUsualLead = 240_px;
/// A long descent is shown with only a part of the slope that it has beyond this. Otherwise the
/// hero would have to be at the top of the window for his next hazard to be above the ribbon.
constexpr Radians kUntiltedSlope = degrees(11.0);
constexpr double kTiltShare = 0.84;
/// A boss at the top of its swing, above the track; and the foot of the upper HUD.
constexpr Px kBossTop = 385_px;
constexpr double kUpperHud = 134.0;
/// In page units: level ground is this far above the ribbon, and the hero's feet never higher than
/// this below the top.
constexpr double kGroundClearance = 70.0;
/// How far below level ground the hero or a hazard may be, and still be clear of the ribbon.
constexpr double kHeroDip = 16.0;
constexpr double kHazardDip = 60.0;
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

Radians tiltAt(const world::Track& track, Px distance) {
    const Radians slope = angleOf(baselineAt(track, distance + 700_px).point -
                                  baselineAt(track, distance - 400_px).point);
    return std::max(Radians{}, slope - kUntiltedSlope) * kTiltShare;
}

/// What has to fit in the window, in the world's pixels from the ground under the hero.
struct Prospect {
    /// Down to the lowest ground that a hazard may stand on, and up to the farthest.
    double drop{};
    double climb{};
    /// Up to the top of a boss, or 0.
    double boss{};
};

/// How far ahead the ground must be in sight: as far as the hazards whose words come next.
Px lookAheadFor(const run::RunState& run, Px distance) {
    const Px reach = run.course.reachOn(run.world.track.footingAt(distance + 400_px).slope);
    Px look = run.boss.isOn() ? world::Boss::kStation.distance * 0.8 : reach * 0.5;
    for (const run::Stretch& stretch : run.course.words()) {
        const Chars start = stretch.end - Chars{static_cast<double>(stretch.plan.text.size())};
        if (stretch.cue == run::Cue::Waiting &&
            start - run.matcher.caret() < run.stride.usualRate() * kForesight + Chars{1.0}) {
            look = std::max(look, stretch.takeOff + kUsualLead - distance);
        }
    }
    return std::min(look, reach * 1.1);
}

Prospect prospectFrom(const run::RunState& run, Px distance, Px lead, Radians tilt, bool steady) {
    const world::Track& track = run.world.track;
    const Vec2 base = baselineAt(track, distance).point;
    const auto below = [&](Px ahead) {
        return rotated(baselineAt(track, distance + ahead).point - base, -tilt).y;
    };
    const Px reach = lookAheadFor(run, distance);
    Prospect prospect{.drop = std::max({0.0, below(reach * 0.5), below(reach)}),
                      .climb = std::max(0.0, -below(reach))};
    if (run.world.battle.boss()) {
        const Px station = world::Boss::kStation.distance;
        const double coming = below(station + lead) - below(lead);
        prospect.boss =
            kBossTop.value - std::min({below(station), below(station + 150_px), coming});
        if (steady) {
            // With no lean, a boss on a descent is far below him.
            prospect.drop = std::max(prospect.drop, below(station + 150_px));
        }
    }
    return prospect;
}

/// A steady camera does not lean into a long descent, so it stands right back for the whole of it.
double steadyZoomFor(Radians lean) {
    return mix(kSteadyZoom, kWidestZoom, smoothStep(lean / degrees(10.0) - 1.0));
}

double zoomFor(const run::RunState& run, Speed speed, const Prospect& prospect, Vec2 window,
               std::optional<double> steadyZoom) {
    const double byReach = std::min(1.0, kSeenAhead / run.course.reachOn({}));
    const double bySpeed = 1.0 - 0.08 * smoothStep((speed.value - 1300.0) / 900.0);
    const double byRush = run.rush.stage() == run::Rush::Stage::None ? 1.0 : kRushZoom;
    const double bySlope = 1.0 - 0.2 * smoothStep((prospect.drop - 120.0) / 300.0);
    const double byBoss = (floorOf(window) + kHeroDip - kUpperHud) / std::max(1.0, prospect.boss);
    const double byAction = steadyZoom.value_or(std::min({byReach * bySpeed, byRush, bySlope}));
    const double wanted = std::max(kWidestZoom, std::min(byAction, byBoss));
    // However wide the window, it never sees the end of the track.
    const double seenAhead = window.x * (1.0 - kHeroShareAcross) + kSlack.value + 250.0;
    return std::max(wanted, seenAhead / run.course.sightline().value);
}

/// It keeps up with the high road, but goes down ahead of him, to show what waits below.
Px deckRiseFor(const world::World& world) {
    const Px ahead = world.fork ? world.fork->liftAt(world.player.distance() + 700_px) : 0_px;
    return std::min(world.lift, mix(world.lift, ahead, 0.45)) * 0.9;
}

/// The hero is as low, and so as near the caret, as what lies ahead allows.
double groundLineFor(const Prospect& prospect, double zoom, Vec2 window) {
    const double floor = floorOf(window);
    const double top = kHeadroom + (window.y - kPage.height) * 0.3;
    const double byHazard =
        std::min(floor + prospect.climb * zoom * 0.2, floor + kHazardDip - prospect.drop * zoom);
    return std::clamp(std::max(byHazard, kUpperHud + prospect.boss * zoom), top, floor + kHeroDip);
}

}  // namespace

Vec2 Camera::anchorIn(Vec2 window) const {
    return {anchor_.x * (window.x / window_.x), anchor_.y * (floorOf(window) / floorOf(window_))};
}

void Camera::fit(CameraView& view, Vec2 window) const {
    const Vec2 shift =
        rotated((window - window_) / 2.0 - (anchorIn(window) - anchor_), view.tilt.current) /
        view.zoom.current;
    view.centre = {view.centre.previous + shift, view.centre.current + shift};
}

void Camera::follow(const run::RunState& run, Vec2 window, bool steady) {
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
    // What is eased looks this far ahead, to be ready in time.
    const Px lead = std::min(speed_ * kTiltLag, 500_px);
    const Radians lean = tiltAt(world.track, distance_ + lead);
    // Classic's slope is shown as it is.
    const Radians tilt =
        ease(view_.tilt.current, steady || run.setup.rules.classic ? Radians{} : lean, kTiltLag);
    const Prospect prospect = prospectFrom(run, distance_, lead, tilt, steady);
    const auto steadyZoom = steady ? std::optional{steadyZoomFor(lean)} : std::nullopt;
    const double zoom =
        ease(view_.zoom.current, zoomFor(run, speed_, prospect, window, steadyZoom), kZoomLag);
    anchor_ =
        ease(anchor_, Vec2{window.x * kHeroShareAcross, groundLineFor(prospect, zoom, window)},
             kFramingLag);

    // It rises with a deck, and with a jump or a loop that would leave the screen.
    const Vec2 heroPlace = world.heroPlace();
    const double above = base.point.y - heroPlace.y;
    const bool turning =
        !steady && run.setup.zones.at(indexOf(world.track.tileAt(hero).zone)).cameraRolls;
    const double headroom = (anchor_.y - kHeadroom + 20.0) / zoom;
    const double aloft =
        base.round > 0.0 ? above : (world.lift + world.player.body().spot.height).value;
    rise_ = ease(rise_, std::max(deckRiseFor(world).value, aloft - headroom), kRiseLag);

    Vec2 centre = base.point + rotated((window / 2.0 - anchor_) / zoom - Vec2{0.0, rise_}, tilt);
    Radians roll = tilt;
    if (const double round = baselineAt(world.track, hero).round; turning && round > 0.0) {
        roll += degrees(-360.0) * smoothStep(round);
        const double grip = smoothStep(std::min(round, 1.0 - round) / 0.22);
        centre = mix(
            centre,
            heroPlace + rotated(Vec2{120.0, window.y / 2.0 - floorOf(window) + 40.0} / zoom, roll),
            grip);
    }
    // A finished turn is no turn, so the blend from the last tick must not unwind it.
    view_.roll = {settled_ ? roll + world::withoutTurns(view_.roll.current - roll) : roll, roll};
    view_.tilt = {settled_ ? view_.tilt.current : tilt, tilt};
    view_.centre = {settled_ ? view_.centre.current : centre, centre};
    view_.zoom = {settled_ ? view_.zoom.current : zoom, zoom};
    settled_ = true;
}

}  // namespace qd::screens::stage
