#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::map {

/// Where the island's drawing lies on the page.
struct Framing {
    Vec2 origin;
    double scale = 1.0;

    /// As large as fits.
    static Framing within(Rect area);
    Vec2 operator()(Vec2 place) const { return origin + place * scale; }
    Vec2 undo(Vec2 place) const { return (place - origin) / scale; }
};

struct Stop {
    Text name;
    bool isOpen{};
    /// Indexed by `Medal`.
    std::array<bool, namesOf(Medal{}).size()> medals{};
    /// Empty for an act without one.
    std::string boss;

    bool isFinished() const { return medals.front(); }
};

/// The name of the zone that the map draws round a stop, which is in the names of its sprites.
std::string_view regionOf(std::size_t stop);

/// The sea and the sky, out to the window's edges.
void describeSea(Widgets& widgets, const Framing& framing, Vec2 windowSize, Seconds age);
/// `grey` is how far each zone is drained of its colours, from 0 to 1.
void describeLand(Widgets& widgets, const Framing& framing, const std::vector<double>& grey);
/// Each level has a blot, which finishing it wipes away. `size` is 1 for a whole one.
void describeBlot(Widgets& widgets, const Framing& framing, std::size_t stop, double size);
/// The road, and the stops with their medals and bosses. The runner hides the name of `taken`.
void describeStops(Widgets& widgets, const Framing& framing, const std::vector<Stop>& stops,
                   std::size_t taken);
/// A zone's name, if the island is large enough to carry it.
void drawPlate(ui::Page& page, const Framing& framing, std::size_t zone, const Text& title,
               bool isOpen);
/// The map's own name and the count of medals, likewise.
void drawHeading(ui::Page& page, const Framing& framing, int medals, int allMedals);

}  // namespace qd::screens::map
