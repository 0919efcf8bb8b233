#include "run/course/hazards.hpp"

#include "world/battle/boss.hpp"
#include "world/battle/enemy.hpp"
#include "world/obstacle.hpp"

namespace qd::run {
namespace {

std::optional<KindName> among(const std::vector<std::string_view>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional{KindName{*found}};
}

}  // namespace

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

std::optional<KindName> findHazard(std::string_view name) {
    return among(hazardNames(), name);
}

std::vector<std::string_view> bossNames() {
    std::vector<std::string_view> names;
    names.reserve(world::kBossSpecs.size());
    for (const world::BossSpec& spec : world::kBossSpecs) {
        names.push_back(spec.kind.text);
    }
    return names;
}

std::optional<KindName> findBoss(std::string_view name) {
    return among(bossNames(), name);
}

}  // namespace qd::run
