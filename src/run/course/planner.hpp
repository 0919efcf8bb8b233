#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/text/unicode.hpp"
#include "run/acts/act.hpp"
#include "run/course/hazards.hpp"
#include "world/battle/boss.hpp"
#include "world/battle/enemy.hpp"
#include "world/obstacle.hpp"

namespace qd::run {

/// What stands at the end of a plain word.
enum class Mark : std::uint8_t { None, Checkpoint, ForkOpens, ForkCloses };

/// What a pair's upper word or a dare pays.
struct Prize {
    enum class Kind : std::uint8_t { Rings, Fuel, PowerUp, Carry };
    static constexpr Rings kRings{15};

    Kind kind{};
    PowerUp powerUp{};
};

/// Two words in one place, of which the first letter picks one.
struct Pair {
    Text lower;
    Text upper;
    /// Where it is `Carry`, the lower word banks the rings.
    Prize prize;
};

/// A hazard's place in its rush.
struct RushPart {
    int index{};
    int count{};
};

/// A word and its part in the run, before it has a place on the track.
struct PlannedWord {
    Text text;
    ZoneId zone{};
    const world::ObstacleSpec* obstacle{};
    const world::EnemySpec* enemy{};
    /// Its letters fire at this boss, unless the word has an enemy of its own.
    const world::BossSpec* boss{};
    Mark mark = Mark::None;
    /// The rule and the prize of its fork's high road.
    Dare dare{};
    Prize prize;
    /// `text` is one of the two.
    std::optional<Pair> pair;
    std::optional<RushPart> rush;
    /// It is the super phrase, after a jump.
    bool superPhrase = false;
    /// A card has given it a capital and a stop.
    bool ornate = false;
    /// In an act, the part that it belongs to, and how far through that it begins, from 0 to 1.
    const ActPart* part{};
    double throughPart{};

    SetPiece setPiece() const { return part != nullptr ? part->setPiece : SetPiece::None; }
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
    /// It can be afforded, and its phrase is not on the ribbon yet.
    bool wantsSuper = false;
    /// From cards.
    bool wantsOrnaments = false;
    double rushLength = 1.0;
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
