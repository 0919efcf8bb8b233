#pragma once

#include <span>
#include <vector>

#include "scene/world_view.hpp"

namespace qd::render {

/// Above the track and square to it, inside a tunnel.
inline constexpr double kTunnelHeadroom = 340.0;

/// Tiles in a row that are alike in surface and zone.
struct GroundStretch {
    std::span<const GroundTile> tiles;
    /// The tiles that it joins, if any.
    const GroundTile* before{};
    const GroundTile* after{};

    Surface surface() const { return tiles.front().surface; }
    ZoneId zone() const { return tiles.front().zone; }
    Vec2 from() const { return tiles.front().from; }
    Vec2 to() const { return tiles.back().to; }
};

/// One frame's tiles, sorted out for painting. It points into them.
class GroundPlan {
public:
    void survey(std::span<const GroundTile> tiles);

    const std::vector<GroundStretch>& stretches() const { return stretches_; }

    /// The y of the low route, which runs level under loops and beyond its ends.
    double levelAt(double x) const;
    /// The y of a line that keeps `height` above the low route, measured square to it.
    double levelAt(double x, double height) const;
    /// The y below which earth fills the whole width from `left` to `right`; infinite if none does.
    double solidFrom(double left, double right) const;

private:
    std::vector<GroundStretch> stretches_;
    /// From left to right.
    std::vector<Vec2> line_;
};

}  // namespace qd::render
