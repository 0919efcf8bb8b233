#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/names.hpp"

// The game's nouns that the rules, the picture and the sound all need.
namespace qd {

using namespace std::string_view_literals;

enum class Mode : std::uint8_t {
    Endless,
    Classic,
    Sprint,
    Daily,
    Lessons,
    List,
    Prism,
    Adventure,
    Spelling,
    Race
};
constexpr auto namesOf(Mode /*tag*/) {
    return std::array{"endless"sv, "classic"sv, "sprint"sv,    "daily"sv,    "lessons"sv,
                      "list"sv,    "prism"sv,   "adventure"sv, "spelling"sv, "race"sv};
}

enum class Difficulty : std::uint8_t { Relaxed, Normal, Hard };
constexpr auto namesOf(Difficulty /*tag*/) {
    return std::array{"relaxed"sv, "normal"sv, "hard"sv};
}

enum class ActionKind : std::uint8_t {
    Run,
    Roll,
    Jump,
    Smash,
    Spring,
    Loop,
    Spin,
    Hurt,
    Transform
};
constexpr auto namesOf(ActionKind /*tag*/) {
    return std::array{"run"sv,  "roll"sv, "jump"sv, "smash"sv,    "spring"sv,
                      "loop"sv, "spin"sv, "hurt"sv, "transform"sv};
}

/// The hero's animation is `hero-NAME`.
enum class Pose : std::uint8_t {
    Idle,
    Walk,
    Run,
    Sprint,
    Ball,
    Jump,
    Fall,
    Leap,
    Smash,
    Stumble,
    Hurt,
    Cheer,
    Transform
};
constexpr auto namesOf(Pose /*tag*/) {
    return std::array{"idle"sv, "walk"sv,  "run"sv,      "sprint"sv, "ball"sv,
                      "jump"sv, "fall"sv,  "leap"sv,     "smash"sv,  "stumble"sv,
                      "hurt"sv, "cheer"sv, "transform"sv};
}

/// What a word and its thing on the course both wear. The sprite is `badge-NAME`.
enum class Badge : std::uint8_t {
    Jump,
    Roll,
    Smash,
    Spring,
    Loop,
    Shoot,
    Boss,
    Emerald,
    Super,
    Fork,
    Prism,
    Boost,
    Bomb,
    Clean,
    Fast,
    Fog,
    Bank,
    Carry,
    Pair
};
constexpr auto namesOf(Badge /*tag*/) {
    return std::array{"jump"sv,  "roll"sv,  "smash"sv,   "spring"sv, "loop"sv,
                      "shoot"sv, "boss"sv,  "emerald"sv, "super"sv,  "fork"sv,
                      "prism"sv, "boost"sv, "bomb"sv,    "clean"sv,  "fast"sv,
                      "fog"sv,   "bank"sv,  "carry"sv,   "pair"sv};
}

/// The sprite is `icon-NAME`.
enum class PowerUp : std::uint8_t { Shield, Damage, Homing, Pierce, Bomb };
constexpr auto namesOf(PowerUp /*tag*/) {
    return std::array{"shield"sv, "damage"sv, "homing"sv, "pierce"sv, "bomb"sv};
}

/// How a hazard's word was typed.
enum class Grade : std::uint8_t { Good, Perfect, Close };
constexpr auto namesOf(Grade /*tag*/) {
    return std::array{"good"sv, "perfect"sv, "close"sv};
}

/// The rule of a fork's high road.
enum class Dare : std::uint8_t { Clean, Fast, Fog };
constexpr auto namesOf(Dare /*tag*/) {
    return std::array{"clean"sv, "fast"sv, "fog"sv};
}

enum class CardFamily : std::uint8_t { Power, Riches, Flow, Risk };

/// An enemy's animation is `KIND-NAME`.
enum class EnemyState : std::uint8_t { Idle, Turning, Attacking };
constexpr auto namesOf(EnemyState /*tag*/) {
    return std::array{"idle"sv, "turn"sv, "attack"sv};
}

/// A boss's animation is `KIND-NAME`.
enum class BossPhase : std::uint8_t { Calm, Angry, Wrecked };
constexpr auto namesOf(BossPhase /*tag*/) {
    return std::array{"calm"sv, "angry"sv, "wrecked"sv};
}

/// What a tile of the track is made of. A deck is a fork's high route.
enum class Surface : std::uint8_t { Ground, Bridge, Tunnel, Gap, Loop, Deck };
constexpr auto namesOf(Surface /*tag*/) {
    return std::array{"ground"sv, "bridge"sv, "tunnel"sv, "gap"sv, "loop"sv, "deck"sv};
}

/// A zone's place in the cycle of zones.
enum class ZoneId : std::uint8_t {};
constexpr std::size_t indexOf(ZoneId zone) {
    return static_cast<std::size_t>(zone);
}

inline constexpr int kAllEmeralds = 7;

}  // namespace qd
