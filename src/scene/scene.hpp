#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/hud_view.hpp"
#include "scene/ride_view.hpp"
#include "scene/weather_view.hpp"
#include "scene/widgets.hpp"
#include "scene/world_view.hpp"

namespace qd {

/// The ribbon starts this far above the bottom of the window, in page units. The camera keeps the
/// action above it.
inline constexpr double kRibbonClearance = 176.0;
/// How far across the window the camera keeps the hero.
inline constexpr double kHeroShareAcross = 0.25;

/// The settings that the draw thread needs.
struct Presentation {
    Percent textSize{100.0};
    bool dyslexicFont = false;
    bool reducedMotion = false;
    bool showsFps = false;
    /// Whether the latency patch is white, if it is shown.
    std::optional<bool> latencyPatch;
};

/// A sprite, `NAME` or `NAME-VARIANT`, and all whose names go on from it: `pip` stands for
/// `pip-run` too. Both point into static tables.
struct ArtName {
    std::string_view name;
    std::string_view variant;

    bool operator==(const ArtName&) const = default;
};

/// The course, apart from its things and tiles.
struct StageView {
    CameraView camera;
    HeroView hero;
    std::optional<HeroView> ghost;
    RideView ride;
    std::optional<ChaserView> chaser;
    std::vector<WordTag> tags;
    WeatherView weather;
    /// The backdrop blends from `lastZone` to `zone` as `zoneBlend` goes from 0 to 1.
    ZoneId zone{};
    ZoneId lastZone{};
    double zoneBlend = 1.0;
    /// `zone` again, if the run goes no further.
    ZoneId nextZone{};
    /// It may show art that is no zone's or runner's own: a set piece's, or the story's.
    bool isAct = false;
    /// Drives every animation on the course. It stands still in a pause.
    Motion<Seconds> time;
};

/// All that one frame shows. The update thread builds it and the draw thread paints it, in this
/// order: the stage with its tiles and things, the overlay, the HUD, the widgets.
struct Scene {
    std::optional<StageView> stage;
    std::vector<GroundTile> groundTiles;
    /// Birds, ramps and the like, which no rule knows of.
    std::vector<ThingView> props;
    /// Hazards, springs and flags.
    std::vector<ThingView> obstacles;
    std::vector<ThingView> pickups;
    /// Enemies, bosses and shots.
    std::vector<ThingView> fighters;
    std::optional<CollisionView> collision;
    std::optional<HudView> hud;
    Widgets widgets;
    /// What may soon be shown, so that its sheets are decoded before a frame needs them.
    std::vector<ArtName> coming;

    Presentation presentation;
    /// Changes at a respawn or a new run: particles are dropped, and nothing slides across it.
    std::uint32_t cut{};
    /// When the latest tick was due, and what it took.
    std::chrono::steady_clock::time_point tickedAt;
    Seconds updateTime{};

    /// How far a frame at `now` is from each moving thing's last place to its present one. A tick
    /// may be published a little late, and carrying its motion on for a while hides that.
    double shareAt(std::chrono::steady_clock::time_point now) const {
        return std::clamp(Seconds{now - tickedAt} / kTick, 0.0, 1.5);
    }

    /// Empties what screens describe, and keeps the vectors' memory.
    void clear() {
        stage.reset();
        groundTiles.clear();
        props.clear();
        obstacles.clear();
        pickups.clear();
        fighters.clear();
        collision.reset();
        hud.reset();
        widgets.clear();
        coming.clear();
    }
};

}  // namespace qd
