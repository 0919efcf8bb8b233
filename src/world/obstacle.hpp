#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/word_number.hpp"
#include "world/actions/jump_action.hpp"
#include "world/actions/loop_action.hpp"
#include "world/actions/roll_action.hpp"
#include "world/actions/smash_action.hpp"
#include "world/actions/spring_action.hpp"

namespace qd::world {

/// Who puts it on the course.
enum class Origin : std::uint8_t { Zone, Boss };

struct ObstacleSpec {
    /// Its name in zone files, and its sprite unless `sprite` is another.
    KindName kind;
    KindName sprite = kind;
    Px length;
    /// Above the ground. One that lies below it is at the bottom of a gap in the track.
    Px bottom;
    Px top;
    const PlayerAction* clearedBy{};
    std::size_t longestWord = 6;
    Points points{50};
    Origin origin = Origin::Zone;

    constexpr bool isSunken() const { return bottom < 0_px; }
    constexpr bool shapesTrack() const { return isSunken() || clearedBy->shapesTrack(); }
};

inline constexpr std::array kObstacleSpecs{
    ObstacleSpec{.kind = {"spikes"}, .length = 64_px, .top = 40_px, .clearedBy = &kJump},
    ObstacleSpec{
        .kind = {"pit"}, .length = 150_px, .bottom = -90_px, .top = -60_px, .clearedBy = &kJump},
    ObstacleSpec{
        .kind = {"arch"}, .length = 110_px, .bottom = 64_px, .top = 150_px, .clearedBy = &kRoll},
    ObstacleSpec{.kind = {"crate"}, .length = 56_px, .top = 56_px, .clearedBy = &kSmash},
    ObstacleSpec{.kind = {"cog"}, .length = 62_px, .top = 42_px, .clearedBy = &kJump},
    ObstacleSpec{
        .kind = {"piston"}, .length = 104_px, .bottom = 64_px, .top = 150_px, .clearedBy = &kRoll},
    ObstacleSpec{.kind = {"spring"},
                 .sprite = {"wall"},
                 .length = 56_px,
                 .top = 130_px,
                 .clearedBy = &kSpring,
                 .longestWord = 8,
                 .points = {100}},
    ObstacleSpec{.kind = {"loop"},
                 .sprite = {"gate"},
                 .length = 28_px,
                 .top = 120_px,
                 .clearedBy = &kLoop,
                 .longestWord = 9,
                 .points = {150}},
    ObstacleSpec{.kind = {"log"}, .length = 84_px, .top = 46_px, .clearedBy = &kJump},
    ObstacleSpec{.kind = {"geyser"},
                 .length = 56_px,
                 .top = 140_px,
                 .clearedBy = &kSpring,
                 .longestWord = 8,
                 .points = {100}},
    ObstacleSpec{.kind = {"dragonfly"},
                 .length = 110_px,
                 .bottom = 64_px,
                 .top = 150_px,
                 .clearedBy = &kRoll},
    ObstacleSpec{.kind = {"code-gate"}, .length = 50_px, .top = 150_px, .clearedBy = &kSmash},
    ObstacleSpec{.kind = {"mine"},
                 .length = 52_px,
                 .top = 44_px,
                 .clearedBy = &kJump,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"boulder"},
                 .length = 68_px,
                 .top = 68_px,
                 .clearedBy = &kSmash,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"splodge"},
                 .length = 64_px,
                 .top = 44_px,
                 .clearedBy = &kJump,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"inkpot"},
                 .length = 60_px,
                 .top = 64_px,
                 .clearedBy = &kSmash,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"icicles"},
                 .length = 90_px,
                 .bottom = 64_px,
                 .top = 150_px,
                 .clearedBy = &kRoll,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"laser"},
                 .length = 90_px,
                 .bottom = 64_px,
                 .top = 150_px,
                 .clearedBy = &kRoll,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"hot-type"},
                 .length = 52_px,
                 .top = 44_px,
                 .clearedBy = &kJump,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"type-block"},
                 .length = 64_px,
                 .top = 64_px,
                 .clearedBy = &kSmash,
                 .origin = Origin::Boss},
    ObstacleSpec{.kind = {"stamp"},
                 .length = 90_px,
                 .bottom = 64_px,
                 .top = 150_px,
                 .clearedBy = &kRoll,
                 .origin = Origin::Boss},
};

struct Obstacle {
    const ObstacleSpec* spec{};
    WordNumber word{};
    /// Of its middle.
    Px distance;
    Route route = Route::Low;
    /// A boss's obstacle comes down from 0, where it is still aboard, to 1.
    double landed = 1.0;

    Box hitbox() const {
        return {.back = distance - spec->length / 2.0,
                .front = distance + spec->length / 2.0,
                .bottom = spec->bottom,
                .top = spec->top};
    }
};

}  // namespace qd::world
