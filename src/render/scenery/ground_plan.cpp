#include "render/scenery/ground_plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace qd::render {
namespace {

/// The earth's outline is coarser than the track's, and ragged at its ends, by less than this.
constexpr double kEarthSlack = 24.0;

bool tilesJoin(const GroundTile& first, const GroundTile& second) {
    return (first.surface == Surface::Deck) == (second.surface == Surface::Deck) &&
           length(second.from - first.to) < 1.0;
}

bool tilesMatch(const GroundTile& first, const GroundTile& second) {
    return first.surface == second.surface && first.zone == second.zone &&
           first.closed == second.closed && first.unpainted == second.unpainted;
}

}  // namespace

void GroundPlan::survey(std::span<const GroundTile> tiles) {
    stretches_.clear();
    line_.clear();
    const GroundTile* last = nullptr;
    for (const GroundTile& tile : tiles) {
        const bool joins = last != nullptr && tilesJoin(*last, tile);
        if (joins && tilesMatch(*last, tile)) {
            auto& grown = stretches_.back().tiles;
            grown = {grown.data(), grown.size() + 1};
        } else {
            if (joins) {
                stretches_.back().after = &tile;
            }
            stretches_.push_back({.tiles{&tile, 1}, .before = joins ? last : nullptr});
        }
        if (tile.surface != Surface::Loop && tile.surface != Surface::Deck) {
            for (const Vec2 end : {tile.from, tile.to}) {
                if (line_.empty() || end.x > line_.back().x) {
                    line_.push_back(end);
                }
            }
        }
        last = &tile;
    }
}

double GroundPlan::levelAt(double x) const {
    if (line_.empty()) {
        return 0.0;
    }
    const auto after = std::ranges::upper_bound(line_, x, {}, &Vec2::x);
    if (after == line_.begin() || after == line_.end()) {
        return after == line_.begin() ? line_.front().y : line_.back().y;
    }
    const Vec2 before = *(after - 1);
    return mix(before.y, after->y, (x - before.x) / (after->x - before.x));
}

double GroundPlan::levelAt(double x, double height) const {
    // Wide enough to smooth the corners between tiles.
    constexpr double kSpan = 128.0;
    const double gradient = (levelAt(x + kSpan / 2.0) - levelAt(x - kSpan / 2.0)) / kSpan;
    return levelAt(x) - height * std::hypot(1.0, gradient);
}

double GroundPlan::solidFrom(double left, double right) const {
    constexpr double kNowhere = std::numeric_limits<double>::infinity();
    left -= kEarthSlack;
    right += kEarthSlack;
    if (line_.empty() || left < line_.front().x || right > line_.back().x) {
        return kNowhere;
    }
    double height = 0.0;
    for (const GroundStretch& stretch : stretches_) {
        if (stretch.surface() == Surface::Bridge && right > stretch.from().x &&
            left < stretch.to().x) {
            return kNowhere;
        }
        if (stretch.surface() == Surface::Tunnel && left > stretch.from().x &&
            right < stretch.to().x) {
            height = kTunnelHeadroom;
        }
    }
    return kEarthSlack + std::max({levelAt(left, height), levelAt((left + right) / 2.0, height),
                                   levelAt(right, height)});
}

}  // namespace qd::render
