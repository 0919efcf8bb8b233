#pragma once

#include <cstdint>

#include "core/kinds.hpp"
#include "world/shapes.hpp"

namespace qd::world {

class PlayerAction;

/// The stretch of track that an action covers. Its arc is a function of distance, so it clears its
/// hazard at any speed.
struct Move {
    const PlayerAction* action{};
    Px from;
    /// Where the arc is highest.
    Px peak;
    Px to;
    Px apex;
    /// How long the rise of a slow leap lasts. Zero for any other move.
    Seconds slowRise{};
    /// Of its word. It changes only how the move looks.
    Grade grade = Grade::Good;

    Px along(double share) const { return mix(from, to, share); }
    Px heightAt(Px distance) const {
        const double off = (distance - peak) / (distance < peak ? peak - from : to - peak);
        return distance <= from || distance >= to ? 0_px : apex * (1.0 - off * off);
    }
};

enum class Route : std::uint8_t { Low, High };

/// The hero, as actions see him.
struct Body {
    Spot spot;
    Speed speed;
    Move move;
    /// Since the action began.
    Seconds elapsed{};
    /// The slope beneath him is one to roll down.
    bool onSteepSlope = false;
    bool overGap = false;
    /// He has missed a deadline, and is running upright into its hazard.
    bool stumbling = false;

    bool isRising() const { return spot.distance < move.peak; }
};

}  // namespace qd::world
