#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/kinds.hpp"
#include "core/word_number.hpp"
#include "world/actions/spin_action.hpp"

namespace qd::world {

enum class Attack : std::uint8_t {
    /// Runs at the hero itself.
    Charge,
    /// Comes at the hero in leaps, and crouches between them.
    Hop,
    /// Patrols, and fires a bolt that belongs to its own word.
    Sting,
    /// Stands, and launches the missile that has the word before its own.
    Launch,
    /// Is a missile: unseen until it is launched, and spent when it hits.
    Fly,
};

struct EnemySpec {
    KindName kind;
    Attack attack{};
    /// No more than its usual words have letters, so plain quills rarely kill it early.
    Hits health;
    std::size_t shortestWord{};
    Points points;
    Px radius;
    /// Where it waits, from its word's take-off point.
    Spot post;
    Px sight;
    /// The most track that its word may cover, so that it is on screen from the first letter.
    Px approach;
    /// The row of what it launches.
    KindName missile;
};

inline constexpr std::array kEnemySpecs{
    EnemySpec{.kind = {"beetle"},
              .attack = Attack::Charge,
              .health = {6},
              .shortestWord = 4,
              .points = {200},
              .radius = 38_px,
              .post = {340_px, 36_px},
              .sight = 700_px,
              .approach = 520_px},
    EnemySpec{.kind = {"wasp"},
              .attack = Attack::Sting,
              .health = {5},
              .shortestWord = 3,
              .points = {300},
              .radius = 32_px,
              .post = {280_px, 150_px},
              .sight = 720_px,
              .approach = 560_px},
    EnemySpec{.kind = {"turret"},
              .attack = Attack::Launch,
              .health = {7},
              .shortestWord = 5,
              .points = {500},
              .radius = 40_px,
              .post = {150_px, 38_px},
              .sight = 980_px,
              .approach = 420_px,
              .missile = {"rocket"}},
    EnemySpec{.kind = {"frog"},
              .attack = Attack::Hop,
              .health = {5},
              .shortestWord = 3,
              .points = {250},
              .radius = 36_px,
              .post = {360_px, 34_px},
              .sight = 740_px,
              .approach = 500_px},
    EnemySpec{.kind = {"midge"},
              .attack = Attack::Charge,
              .health = {2},
              .shortestWord = 2,
              .points = {60},
              .radius = 22_px,
              .post = {300_px, 130_px},
              .sight = 640_px,
              .approach = 420_px},
    EnemySpec{.kind = {"rocket"},
              .attack = Attack::Fly,
              .health = {3},
              .shortestWord = 2,
              .points = {100},
              .radius = 18_px,
              .post = {530_px, 62_px},
              .sight = 840_px,
              .approach = 300_px},
    EnemySpec{.kind = {"orb"},
              .attack = Attack::Fly,
              .health = {4},
              .shortestWord = 3,
              .points = {100},
              .radius = 20_px,
              .post = {200_px, 170_px},
              .sight = 580_px,
              .approach = 380_px},
    EnemySpec{.kind = {"snipper"},
              .attack = Attack::Charge,
              .health = {7},
              .shortestWord = 4,
              .points = {350},
              .radius = 36_px,
              .post = {380_px, 37_px},
              .sight = 760_px,
              .approach = 500_px},
    EnemySpec{.kind = {"dart"},
              .attack = Attack::Fly,
              .health = {4},
              .shortestWord = 3,
              .points = {100},
              .radius = 20_px,
              .post = {200_px, 170_px},
              .sight = 580_px,
              .approach = 380_px},
};

/// What a shot is aimed at: an enemy, or one body of a boss.
enum class TargetId : std::uint32_t {};

enum class Fate : std::uint8_t {
    Fighting,
    /// Its deadline has passed: nothing stops it until it has hit.
    Striking,
    /// The quills that will destroy it are in the air. It can no longer hurt.
    Beaten,
    /// Its word was finished with no quill, and it closes in to meet the spin attack.
    Lured,
};

enum class Facing : std::uint8_t { Back, Ahead };

/// One state machine serves every kind: idle, turning towards a hit, attacking on sight.
struct Enemy {
    const EnemySpec* spec{};
    TargetId id{};
    WordNumber word{};
    Px takeOff;
    Spot post;
    Px sight = spec->sight;
    Spot spot = post;
    Spot lastSpot = post;
    Hits health = spec->health;
    /// The most damage that shots can have done so far. Letters decide it, and not the shots'
    /// flight, so that typing sooner never helps less.
    Hits promised;
    Fate fate = Fate::Fighting;
    EnemyState state = EnemyState::Idle;
    Facing facing = Facing::Ahead;
    Seconds inState{};
    Seconds age{};
    Seconds sinceHit{1.0};
    /// How far its attack has come, from 0 to 1 at its word's deadline.
    double attack{};
    double lastAttack{};
    /// How far it had come when it last landed from a hop.
    double perch{};
    /// The run keeps this up to date. None where nothing can be missed.
    std::optional<Seconds> untilDeadline;

    void step(Spot hero);
    void takeHit(Hits damage, Spot from);
    /// Returns the spin attack that it closes in to meet.
    Move lure();
    /// Its attack has landed, and starts over.
    void recoil();

    Circle hitbox() const { return {spot, spec->radius}; }
    bool isSeen() const { return spec->attack != Attack::Fly || state != EnemyState::Idle; }
    bool isHostile() const { return fate == Fate::Fighting || fate == Fate::Striking; }
    /// How far through a hop it is: 0 on the ground, and 1 as it lands.
    double hop() const;
    /// A wasp's bolt, `share` of the way through the attack, if one is in the air.
    std::optional<Circle> bolt(double share) const;
    /// What would hurt the hero now.
    std::optional<Circle> danger() const;

private:
    void enter(EnemyState next);
    void think(Spot hero);
    Spot wantedSpot() const;
    Spot hoppingSpot() const;
    Spot impact() const;
};

}  // namespace qd::world
