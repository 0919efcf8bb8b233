#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/kinds.hpp"
#include "core/language/translation.hpp"
#include "world/battle/enemy.hpp"
#include "world/shapes.hpp"

namespace qd::world {

/// A word's worth of a boss's attack: an obstacle or enemy row, or empty for a word of free shots.
using BossPattern = std::array<std::string_view, 4>;

/// The typing skill that hurts a boss most.
enum class BossSkill : std::uint8_t { Bursts, Accuracy, ReadingAhead, Rhythm, Choosing, Prose };

struct BossSpec {
    KindName kind;
    Message title;
    BossSkill skill{};
    /// Said as it arrives.
    Message rule;
    /// Repeated through each phase.
    std::array<BossPattern, 3> patterns;
    /// How far it swings along the track and up and down, and how long a swing takes.
    Vec2 sway;
    Seconds swing;
    /// How many times the usual health and patience it has.
    double stamina = 1.0;
};

inline constexpr std::array kBossSpecs{
    BossSpec{.kind = {"driller"},
             .title = message("Driller"),
             .skill = BossSkill::Bursts,
             .rule = message("Sprint when it opens"),
             .patterns = {{{"", "mine", "", ""},
                           {"mine", "", "mine", ""},
                           {"mine", "mine", "", "mine"}}},
             .sway = {110.0, 18.0},
             .swing = 2.6s},
    BossSpec{.kind = {"crusher"},
             .title = message("Crusher"),
             .skill = BossSkill::Accuracy,
             .rule = message("Clean words crack armour"),
             .patterns = {{{"", "boulder", "", ""},
                           {"boulder", "", "rocket", ""},
                           {"boulder", "rocket", "", "boulder"}}},
             .sway = {20.0, 55.0},
             .swing = 1.7s},
    BossSpec{.kind = {"smudge"},
             .title = message("Smudge"),
             .skill = BossSkill::ReadingAhead,
             .rule = message("Read before it inks"),
             .patterns = {{{"", "", "splodge", ""},
                           {"splodge", "", "inkpot", ""},
                           {"inkpot", "frog", "", "splodge"}}},
             .sway = {60.0, 35.0},
             .swing = 2.9s},
    BossSpec{.kind = {"frostwing"},
             .title = message("Frostwing"),
             .skill = BossSkill::Rhythm,
             .rule = message("Keep an even beat"),
             .patterns = {{{"", "icicles", "", ""},
                           {"icicles", "", "icicles", ""},
                           {"icicles", "mine", "", "icicles"}}},
             .sway = {80.0, 45.0},
             .swing = 3.2s},
    BossSpec{.kind = {"splitter"},
             .title = message("Splitter"),
             .skill = BossSkill::Choosing,
             .rule = message("Type the glowing one"),
             .patterns = {{{"", "orb", "", ""},
                           {"laser", "", "orb", ""},
                           {"orb", "laser", "", "laser"}}},
             .sway = {45.0, 25.0},
             .swing = 2.2s},
    BossSpec{.kind = {"baron"},
             .title = message("Baron Blot"),
             .skill = BossSkill::Prose,
             .rule = message("Clean sentences hit hardest"),
             .patterns = {{{"", "type-block", "", ""},
                           {"hot-type", "", "stamp", ""},
                           {"stamp", "dart", "", "hot-type"}}},
             .sway = {40.0, 20.0},
             .swing = 3.4s,
             .stamina = 1.5},
};

struct BossBody {
    TargetId id{};
    Spot spot;
    Spot lastSpot = spot;
    double scale = 1.0;
    Seconds sinceHit{1.0};

    Circle hitbox() const { return {spot, 85_px * scale}; }
};

/// A boss flies ahead of the hero until it is beaten or flees.
class Boss {
public:
    static constexpr Seconds kPatience{36.0};
    static constexpr std::size_t kMostBodies = 3;
    /// Where it flies, from the hero's feet.
    static constexpr Spot kStation{580_px, 190_px};

    Boss(const BossSpec& spec, Hits health, Px hero);

    void step(Px hero);
    /// As with an enemy, hits do no more damage in all than letters have promised.
    void promise(Hits damage) { owed_ += damage; }
    void takeHit(TargetId body, Hits damage);
    /// Its first body becomes two, if there is room.
    void split();
    /// Its first body is its only one again.
    void rejoin();
    void flee();

    const BossSpec& spec() const { return *spec_; }
    const std::vector<BossBody>& bodies() const { return bodies_; }
    Hits fullHealth() const { return fullHealth_; }
    double healthShare() const { return health_ / fullHealth_; }
    BossPhase phase() const;
    /// It flees at this age.
    Seconds patience() const { return kPatience * spec_->stamina; }
    Seconds age() const { return age_; }
    bool isBeaten() const { return health_ <= Hits{}; }
    bool isFleeing() const { return fleeing_ > 0s; }
    bool isGone() const { return fleeing_ > 1.2s; }

private:
    const BossSpec* spec_;
    Hits fullHealth_;
    Hits health_;
    Hits owed_;
    std::vector<BossBody> bodies_;
    Px hero_;
    Seconds age_{};
    Seconds fleeing_{};
    /// Counts down from the top of the range, clear of enemies' ids.
    std::uint32_t nextId_ = UINT32_MAX;
};

}  // namespace qd::world
