#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/kinds.hpp"
#include "core/units.hpp"
#include "scene/colour.hpp"

// How a zone is painted. Looks are loaded before the draw thread starts, and never change.
namespace qd {

enum class LayerKind : std::uint8_t {
    Sun,
    Rays,
    Billows,
    Stars,
    Clouds,
    Mountains,
    Mesas,
    Skyline,
    Sea,
    Hills,
    Snow,
    Garland
};
constexpr auto namesOf(LayerKind /*tag*/) {
    return std::array{"sun"sv,   "rays"sv,    "billows"sv, "stars"sv, "clouds"sv, "mountains"sv,
                      "mesas"sv, "skyline"sv, "sea"sv,     "hills"sv, "snow"sv,   "garland"sv};
}

/// Sprites picked at random and set out in a row. A name given twice is twice as common.
struct Scatter {
    std::vector<std::string> sprites;
    /// The mean distance from one to the next.
    Px spacing = 300_px;
    double scale = 1.0;
};

/// One plane of the backdrop. Places are on a 1280x720 page in the middle of the window.
struct BackdropLayer {
    LayerKind kind{};
    /// The share of the camera's movement that it follows.
    double parallax = 0.0;
    /// Its own movement to the left.
    Speed wind;
    /// Where the sun is, or where the sea mirrors it.
    Px x = 640_px;
    /// The line that its shapes stand on, or the sun's centre.
    Px y = 360_px;
    /// Of its tallest shape above `y`, or the sun's radius.
    Px height = 100_px;
    /// The mean distance from one shape to the next.
    Px spacing = 300_px;
    /// Hills that fall to the right slide uphill as they pass, so a descent never ends.
    Radians slope;
    Colour colour;
    /// Sunlit faces, the sea's far edge, a hill's rim.
    Colour light;
    /// Snow caps, glints, lit windows.
    Colour accent;
    /// What `colour` has faded to at the layer's foot.
    Colour haze;
    Scatter scatter;
};

struct SkyLook {
    Colour top;
    Colour middle;
    Colour low;
    /// Where the sky has reached `low`, on the same page as the layers.
    Px horizon = 360_px;
};

enum class EarthPattern : std::uint8_t { Strata, Girders };
constexpr auto namesOf(EarthPattern /*tag*/) {
    return std::array{"strata"sv, "girders"sv};
}

struct EarthLook {
    EarthPattern pattern{};
    /// Of the strata in turn; or of the dark behind the girders, then of the girders.
    std::vector<Colour> tones;
    /// What every tone darkens to, far down.
    Colour deep;
    Px thickness = 40_px;
    /// Of the strata against the surface.
    Radians slant;
    /// How far a stratum wanders up and down.
    Px wave;
    Scatter buried;
};

/// Each is the animation `chaser-NAME`.
enum class RushChaser : std::uint8_t { Boulder, Surf, Ink, Avalanche, Drones, Roller };
constexpr auto namesOf(RushChaser /*tag*/) {
    return std::array{"boulder"sv, "surf"sv, "ink"sv, "avalanche"sv, "drones"sv, "roller"sv};
}

/// Sprites' names. All but the lamp and the chaser are strips, repeated along a line.
struct TrackLook {
    std::string lip;
    std::string bridge;
    std::string deck;
    std::string loop;
    /// Holds up bridges, decks and tunnels.
    std::string post;
    /// Hangs in tunnels.
    std::string lamp;
    /// Billows down the track behind the hero. Empty if nothing does.
    std::string chaser;
    RushChaser rush{};
};

struct ZoneLook {
    SkyLook sky;
    /// From the farthest to the nearest.
    std::vector<BackdropLayer> layers;
    EarthLook earth;
    TrackLook track;
    /// What stands beside the track, from the back row to the front.
    std::vector<Scatter> roadside;
};

}  // namespace qd
