#pragma once

#include <optional>
#include <vector>

#include "scene/colour.hpp"
#include "scene/world_view.hpp"

namespace qd {

/// A runner in a lane, under a name.
struct RacerView {
    /// Tells it from the others throughout the race.
    std::size_t id{};
    /// None for the player's own, who is the stage's hero.
    std::optional<HeroView> body;
    /// The further lanes are smaller.
    double scale = 1.0;
    bool isGhost = false;
    Text name;
    Colour colour;
    /// Where the name's point is, in the world.
    Motion<Vec2> tag;
};

struct RaceMarker {
    Runner runner{};
    Colour colour;
    /// 0 to 1, towards the line.
    double share{};
    bool left = false;
};

struct RaceGap {
    Text name;
    Colour colour;
    Text gap;
};

/// What a race puts in the HUD, in place of the rings, the score and the pace.
struct RaceView {
    /// "2nd", and "of 4".
    Text position;
    Text field;
    /// What has just happened, such as an overtake, and whether it is good.
    Text news;
    bool isGoodNews = false;
    Seconds newsAge{};
    /// From back to front. The player's is the last.
    std::vector<RaceMarker> markers;
    /// To those just ahead and just behind.
    std::vector<RaceGap> gaps;
    /// Across the middle: the countdown, and the finish.
    Text call;
    Seconds callAge{};
};

}  // namespace qd
