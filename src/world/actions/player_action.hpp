#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "core/kinds.hpp"
#include "core/language/translation.hpp"
#include "world/body.hpp"
#include "world/track.hpp"

namespace qd::world {

/// What a move needs of the track, from its take-off to its end.
enum class Ground : std::uint8_t { Any, Straight, Looped };

/// What the course, the rules and the coach need to know of a move.
struct ActionTraits {
    ActionKind kind{};
    Badge badge = Badge::Jump;
    /// What a newcomer is told as its word comes up.
    Message lesson = message("Finish the marked word, and hold on tight");
    /// About how long he is busy with it. That much plain text follows its word.
    Seconds busyFor{0.3};
    /// By default brisk, so that a stall cannot leave him hanging over a pit.
    Speed slowest{540.0};
    Speed fastest{std::numeric_limits<double>::infinity()};
    Ground ground = Ground::Any;
    /// What stands at its take-off point and throws him.
    std::optional<LandmarkKind> launcher;
    /// A sight that a zone is remembered for, so the first comes early.
    bool isShowpiece = false;
    /// He breaks what is just ahead of him.
    bool strikes = false;
    /// He can transform on its way up.
    bool soars = false;
    /// It honours `Move::slowRise`, and so can leave time for the super phrase.
    bool canBeSuperLeap = false;
    /// He touches nothing and keeps no deadline until it is over.
    bool stuns = false;

    /// The track is built round it, so it has no place in a fork and no bomb removes it.
    constexpr bool shapesTrack() const { return ground != Ground::Any; }
};

/// What an obstacle's move has to get past.
struct Approach {
    Px takeOff;
    Px length;
    Px top;
    /// Arcs are longer for a hero who cruises faster, so that they take about as long.
    Speed cruise;
    Px loopRadius;
};

/// Where an obstacle's middle and the move that clears it lie.
struct Crossing {
    Px obstacle;
    Move move;
};

struct RingRow {
    Px from;
    Px to;
    int count{};
};

enum class Progress : std::uint8_t { Running, Finished };

/// One of the hero's moves. A finished word selects it; it knows nothing of keys, sprites or
/// sounds. Each is a constant, and all that changes is in the `Body`.
class PlayerAction : public ActionTraits {
public:
    /// Unless it has an arc, he meets the obstacle on the ground.
    virtual Crossing cross(const Approach& approach) const;
    /// The rings along it. There are fewer `underFork`, on the low route.
    virtual RingRow rings(const Move& move, bool underFork) const;

    virtual Pose pose(const Body& body) const = 0;
    /// His speed, when the typing asks for `wanted` and the next take-off for at least `needed`.
    virtual Speed speed(const Body& body, Speed wanted, Speed needed) const;
    /// Called whenever he has `moved` along the track.
    virtual Progress step(Body& body, Px moved) const;
    /// As tall as his pose.
    virtual Box hitbox(const Body& body) const;
    virtual std::optional<Circle> strike(const Body& body) const;

protected:
    /// From the far side of an obstacle to the end of a move on the ground.
    static constexpr Px kFollowThrough = 70_px;

    constexpr explicit PlayerAction(const ActionTraits& traits) : ActionTraits{traits} {}
    ~PlayerAction() = default;

    Move arc(Px from, Px length, Px apex) const {
        return {this, from, from + length / 2.0, from + length, apex};
    }
};

}  // namespace qd::world
