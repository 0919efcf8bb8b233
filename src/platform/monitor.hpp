#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <optional>

#include "core/geometry.hpp"

namespace qd::platform {

struct Monitor {
    /// On the desktop, in pixels.
    Rect area;
    /// Between two refreshes, if it says.
    std::optional<Seconds> period;
    /// How much larger than usual the desktop draws things there.
    double scale = 1.0;
};

/// The one that a window is on, or the primary one for a null handle. None if the system does not
/// say. Either thread may ask.
std::optional<Monitor> monitorOf(sf::WindowHandle window);

/// Takes away a window's border, and lays it over the whole monitor. The pointer stays free.
void cover(sf::WindowHandle window, const Monitor& monitor);

}  // namespace qd::platform
