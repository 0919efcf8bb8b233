#pragma once

#include <optional>
#include <vector>

#include "scene/colour.hpp"
#include "scene/world_view.hpp"

// What a set piece spreads over the whole window, whatever its shape. Places are in the world.
namespace qd {

struct Lamp {
    Motion<Vec2> place;
    Px radius;
};

/// It covers the scenery, and leaves what is on the course to be seen.
struct NightView {
    /// 0 to 1, as it falls.
    double depth{};
    /// Clear of the dark.
    Lamp pool;
    /// Halos on top of it.
    std::vector<Lamp> lamps;
};

/// A bar under the upper HUD, which says what the set piece is doing.
struct GaugeView {
    /// Its sprite is `token-NAME`.
    KindName token;
    Text label;
    double share{};
    Colour colour;
    /// A share that matters.
    std::optional<double> notch;
};

struct WeatherView {
    std::optional<NightView> night;
    /// A point on the surface of a flood of ink.
    std::optional<Vec2> ink;
    /// Each from 0 to 1.
    double snowfall{};
    double whiteout{};
    double blaze{};
    std::optional<GaugeView> gauge;
};

}  // namespace qd
