#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/unicode.hpp"
#include "run/course/hazards.hpp"
#include "world/battle/boss.hpp"
#include "world/battle/enemy.hpp"
#include "world/obstacle.hpp"

namespace qd::run {

/// What stands at the end of a plain word.
enum class Mark : std::uint8_t { None, Checkpoint, ForkOpens, ForkCloses };

/// A word and its part in the run, before it has a place on the track.
struct PlannedWord {
    Text text;
    ZoneId zone{};
    const world::ObstacleSpec* obstacle{};
    const world::EnemySpec* enemy{};
    /// Its letters fire at this boss, unless the word has an enemy of its own.
    const world::BossSpec* boss{};
    Mark mark = Mark::None;
    /// In its item box, or on its fork's high route.
    std::optional<PowerUp> powerUp;

    bool isHazard() const { return obstacle != nullptr || enemy != nullptr; }
    /// Its obstacle's move, or else the spin that ends a fight with no quills.
    const world::PlayerAction& action() const {
        return obstacle != nullptr ? *obstacle->clearedBy : world::kSpin;
    }
    /// Whether the hero is busy at its end, so that the next take-off must leave him room.
    bool needsRoom() const { return isHazard() || boss != nullptr || mark != Mark::None; }
    /// The obstacle or enemy of this name, or neither.
    void bindTo(std::string_view hazard) {
        obstacle = findRow(world::kObstacleSpecs, hazard);
        enemy = findRow(world::kEnemySpecs, hazard);
    }
    void unbind() { bindTo({}); }
};

/// What a planner may know of the player.
struct Outlook {
    /// The typing speed to plan for.
    CharRate speed;
    /// Super form is near, and needs a jump.
    bool wantsJumps = false;
};

/// Decides a run's words and what each is bound to, some way ahead of the caret. A mode chooses
/// one in its `ModeRules`.
class Planner {
public:
    virtual ~Planner() = default;

    /// Whether the text has ended. The finish line follows its last word.
    virtual bool exhausted() const = 0;
    virtual PlannedWord next(const Outlook& outlook) = 0;
    /// Words in all, or zero if they never end.
    virtual std::size_t total() const = 0;
    /// The player slipped or crashed on this word.
    virtual void onMiss(const Text& /*word*/) {}
    /// The boss is gone, so the zone need not wait for the rest of its words.
    virtual void onBossGone() {}
};

}  // namespace qd::run
