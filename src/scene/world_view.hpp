#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "core/geometry.hpp"
#include "core/kinds.hpp"
#include "core/text/unicode.hpp"

// What there is to see of the course. Places are in the world.
namespace qd {

/// A value at the last two ticks. The draw thread blends them by the time since the later one.
template <typename T>
struct Motion {
    T previous{};
    T current{};

    T at(double share) const { return mix(previous, current, share); }
};

struct CameraView {
    /// What the middle of the window shows.
    Motion<Vec2> centre;
    /// 1 draws the world at the page's scale.
    Motion<double> zoom{1.0, 1.0};
    /// The slope that is shown as level.
    Motion<Radians> roll;
    /// The part of `roll` that eases a mountainside. The sky and the trees stay upright through it.
    Motion<Radians> tilt;
};

/// A straight piece of track, at most 64 px long. Tiles come in order along the path, each from
/// where the last one ended; the decks of forks follow the rest.
struct GroundTile {
    Vec2 from;
    Vec2 to;
    /// How far along the path `from` is: a fixed key for patterns and scenery.
    Px distance;
    Surface surface{};
    ZoneId zone{};
    /// A deck's ramp, until its side word has been typed.
    bool closed = false;
    /// A bridge that a ride paints in its own way.
    bool unpainted = false;
};

/// Anything that stands, floats or flies on the course, other than the hero.
struct ThingView {
    /// A sprite or an animation: `NAME`, or `NAME-VARIANT` where there is a variant. Both point
    /// into static tables. A `NAME-back` sprite is drawn behind the hero, and `NAME` in front.
    std::string_view name;
    std::string_view variant;
    Motion<Vec2> place;
    Radians angle;
    double scale = 1.0;
    double opacity = 1.0;
    bool mirrored = false;
    /// 1 when just hit, fading to 0.
    double flash = 0.0;
    /// 0 to 1: a halo, on what is to be hit now.
    double glow = 0.0;
    bool trailsSmoke = false;
    /// Worn while its word is still to be typed, `badgeHeight` above `place`.
    std::optional<Badge> badge;
    Px badgeHeight;
    /// The share of its hit points that is left, once it has been hit.
    std::optional<double> health;
};

/// The side word that a boss's body wears.
struct WordTag {
    Text text;
    std::size_t typed{};
    Motion<Vec2> place;
    /// How near its body is to firing, from 0 to 1, if it is the charged one.
    std::optional<double> charge;
};

/// What chases the hero in a rush.
struct ChaserView {
    ZoneId zone{};
    /// From the hero back to its front edge, along the ground.
    Motion<Px> gap;
    double scale = 1.0;
    /// 0 to 1, as it comes and goes.
    double presence{};
};

/// How a runner's sprites begin: `hero-run`, `super-run`, `pip-run`, `pip-super-run`.
constexpr std::string_view artOf(Runner runner, bool super = false) {
    constexpr std::array kPlain{"hero"sv, "pip"sv, "moss"sv, "juno"sv};
    constexpr std::array kSuper{"super"sv, "pip-super"sv, "moss-super"sv, "juno-super"sv};
    static_assert(kPlain.size() == namesOf(Runner{}).size());
    return (super ? kSuper : kPlain).at(static_cast<std::size_t>(runner));
}

/// A runner's version of one of Quill's large pictures, such as `portrait-cheer`.
inline std::string portraitOf(Runner runner, std::string_view quills) {
    std::string name{quills};
    return runner == Runner::Quill ? name : name.append("-").append(nameOf(runner));
}

struct HeroView {
    /// Between the feet, also when he is a ball.
    Motion<Vec2> place;
    /// Of the ground beneath him. It runs on past a full turn, so it can be blended.
    Motion<Radians> slope;
    /// Above that ground, for the shadow; none over a pit.
    std::optional<Px> height;
    Speed speed;
    Pose pose{};
    Runner runner{};
    Trail trail{};
    bool super = false;
    bool shielded = false;
    /// 0 to 1: how much he streaks, from being above pace, boosting or super.
    double rush = 0.0;
    /// How far through the trick that a perfect word earns, from 0 to 1.
    std::optional<double> trick;
    /// His word was only just in time.
    bool scrapes = false;
    /// From the high road.
    bool falls = false;
};

struct BoxOutline {
    Vec2 centre;
    Vec2 size;
    Radians angle;
};

struct CircleOutline {
    Vec2 centre;
    Px radius;
    /// An enemy's state, or empty.
    std::string_view note;
};

/// The values that collision used in the last tick.
struct CollisionView {
    /// The tile under the hero, as the hypotenuse of its right triangle.
    Vec2 tileFrom;
    Vec2 tileTo;
    Vec2 contact;
    Vec2 normal;
    BoxOutline hero;
    std::vector<BoxOutline> boxes;
    std::vector<CircleOutline> circles;
};

}  // namespace qd
