#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/events.hpp"
#include "world/battle/boss.hpp"
#include "world/battle/enemy.hpp"
#include "world/battle/shot.hpp"
#include "world/player.hpp"
#include "world/track.hpp"

namespace qd::world {

/// The enemies, the boss and the hero's shots.
class Battle {
public:
    Enemy& place(const EnemySpec& spec, WordNumber word, Px takeOff);
    void summon(const BossSpec& spec, Hits health, Px hero) { boss_.emplace(spec, health, hero); }
    void fire(Shot shot) { shots_.push_back(std::move(shot)); }
    /// Hits everything that is nearer than `reach` along the track.
    void blast(Px reach, Hits bossDamage, const Track& track, Events& events);
    /// Destroys what a spin attack touches.
    void strike(const Circle& spin);

    void step(const Player& player, const Track& track, Events& events);
    /// The enemies that were destroyed, for the run to score.
    std::vector<Enemy> takeKills() { return std::exchange(kills_, {}); }

    Enemy* enemyOf(WordNumber word);
    std::vector<Enemy>& enemies() { return enemies_; }
    const std::vector<Enemy>& enemies() const { return enemies_; }
    const std::vector<Shot>& shots() const { return shots_; }
    std::optional<Boss>& boss() { return boss_; }
    const std::optional<Boss>& boss() const { return boss_; }
    bool isFightingBoss() const { return boss_ && !boss_->isFleeing(); }

private:
    struct Target {
        TargetId id{};
        Circle hitbox;
    };

    void listTargets();
    const Target* aim(Shot& shot) const;
    /// Returns whether the shot is spent.
    bool fly(Shot& shot, Speed carried, const Track& track, Events& events);
    void hit(const Target& target, Hits damage, Spot from, const Track& track, Events& events);

    std::vector<Enemy> enemies_;
    std::vector<Shot> shots_;
    std::optional<Boss> boss_;
    std::vector<Target> targets_;
    std::vector<Enemy> kills_;
    std::uint32_t nextId_{};
};

}  // namespace qd::world
