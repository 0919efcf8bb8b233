#include "run/course/hazards.hpp"

#include "world/battle/boss.hpp"
#include "world/battle/enemy.hpp"
#include "world/obstacle.hpp"

namespace qd::run {

std::vector<std::string_view> hazardNames() {
    std::vector<std::string_view> names;
    for (const world::ObstacleSpec& spec : world::kObstacleSpecs) {
        if (spec.origin == world::Origin::Zone) {
            names.push_back(spec.kind.text);
        }
    }
    for (const world::EnemySpec& spec : world::kEnemySpecs) {
        if (spec.attack != world::Attack::Fly) {
            names.push_back(spec.kind.text);
        }
    }
    return names;
}

std::vector<std::string_view> bossNames() {
    std::vector<std::string_view> names;
    names.reserve(world::kBossSpecs.size());
    for (const world::BossSpec& spec : world::kBossSpecs) {
        names.push_back(spec.kind.text);
    }
    return names;
}

}  // namespace qd::run
