#pragma once

#include <optional>

#include "core/adventure_kinds.hpp"
#include "game/rank.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::results {

/// The sunny left third of the results.
struct Poster {
    Text headline;
    Text subtitle;
    std::optional<game::Rank> rank;
    /// Quill's sprite.
    std::string_view portrait = "portrait-idle";
    /// Who stands in for him.
    Runner runner{};
    int emeralds{};
    Points score;
    bool isBestScore{};
    Text advice;
    /// If there is any, it stands in for the score, and the runner has the rank's room too.
    Text speed;
    /// Where the layout has put the medal and Quill, who stands on its bottom edge.
    Rect middle;

    /// The medal lands as `arrival` goes from 0 to 1. `note` goes under the runner.
    ui::Node view(double arrival, std::optional<ui::Node> note);
    /// The sky and the land behind it, out to the window's edges.
    void describeScenery(Widgets& widgets, Vec2 windowSize) const;
};

}  // namespace qd::screens::results
