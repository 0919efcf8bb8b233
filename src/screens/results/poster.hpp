#pragma once

#include <optional>

#include "game/rank.hpp"
#include "scene/widgets.hpp"

namespace qd::screens {

/// The sunny left third of the results.
struct Poster {
    Text headline;
    Text subtitle;
    std::optional<game::Rank> rank;
    bool cheers{};
    int emeralds{};
    Points score;
    bool isBestScore{};
    Text advice;
};

/// It reaches to the window's edges. The medal lands as `arrival` goes from 0 to 1.
void describePoster(Widgets& widgets, const Poster& poster, Vec2 windowSize, double arrival);

}  // namespace qd::screens
