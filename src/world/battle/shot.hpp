#pragma once

#include <optional>
#include <vector>

#include "core/names.hpp"
#include "world/battle/enemy.hpp"
#include "world/shapes.hpp"

namespace qd::world {

/// One of the hero's projectiles.
struct ShotSpec {
    KindName kind;
    /// On top of the hero's own.
    Speed speed;
    Px radius;
    /// How long it takes to come round towards its target. Zero flies true.
    Seconds turnLag{};
    /// Everything this near to where it hits is hit too.
    Px blast;
    /// Further targets that it goes on to after its own.
    std::size_t pierces{};
};

inline constexpr ShotSpec kQuill{.kind = {"quill"}, .speed = {2100.0}, .radius = 8_px};
inline constexpr ShotSpec kHeavyQuill{.kind = {"quill-heavy"}, .speed = {2100.0}, .radius = 12_px};
inline constexpr ShotSpec kPiercingQuill{
    .kind = {"quill-pierce"}, .speed = {2500.0}, .radius = 8_px, .pierces = 2};
inline constexpr ShotSpec kMissile{
    .kind = {"missile"}, .speed = {1000.0}, .radius = 14_px, .turnLag = 0.09s, .blast = 140_px};
inline constexpr ShotSpec kWave{.kind = {"wave"}, .speed = {1400.0}, .radius = 30_px};
/// Ends a sentence that was typed at Baron Blot.
inline constexpr ShotSpec kFullStop{.kind = {"full-stop"}, .speed = {1300.0}, .radius = 20_px};

struct Shot {
    const ShotSpec* spec{};
    Hits damage;
    std::optional<TargetId> target;
    /// It finishes its word, so its own target does not survive it.
    bool fatal = false;
    Spot spot;
    Spot lastSpot;
    /// A unit step along the track and up from it.
    Vec2 heading{1.0, 0.0};
    Seconds age{};
    std::vector<TargetId> struck;

    Circle hitbox() const { return {spot, spec->radius}; }
};

}  // namespace qd::world
