#include "run/course/hazard_picker.hpp"

#include <algorithm>
#include <utility>

namespace qd::run {
namespace {

/// A zone's first showpiece is this much likelier.
constexpr double kShowpieceFavour = 12.0;
constexpr double kRepeatFavour = 0.25;
/// Below this speed enemies are likelier, because each of their letters makes something happen.
constexpr Wpm kSlowTypist = 45_wpm;

}  // namespace

void HazardPicker::pick(PlannedWord& word, const std::vector<HazardShare>& mix, HazardSite site,
                        CharRate speed) {
    // Every run's first hazard teaches the jump. Later it is drawn only if nothing else suits.
    std::vector<std::string_view> names{world::kObstacleSpecs.front().kind.text};
    std::vector<double> weights{1e-9};
    const double enemyFavour = std::max(1.0, kSlowTypist / toWpm(speed));
    for (const HazardShare& share : mix) {
        word.bindTo(share.kind.text);
        if (hasPicked() && suits(word, site)) {
            names.push_back(share.kind.text);
            weights.push_back(
                share.weight * (share.kind.text == last_ ? kRepeatFavour : 1.0) *
                (word.enemy != nullptr ? enemyFavour : 1.0) *
                (word.action().isShowpiece && !hadShowpiece_ ? kShowpieceFavour : 1.0));
        }
    }
    last_ = names[random_.weighted(weights)];
    hasPicked_ = true;
    word.bindTo(last_);
    hadShowpiece_ = hadShowpiece_ || word.action().isShowpiece;
    if (word.enemy != nullptr && word.enemy->attack == world::Attack::Launch) {
        launcher_ =
            std::exchange(word.enemy, findRow(world::kEnemySpecs, word.enemy->missile.text));
    }
}

bool HazardPicker::pickLauncher(PlannedWord& word) {
    word.enemy = std::exchange(launcher_, nullptr);
    return word.enemy != nullptr;
}

bool HazardPicker::suits(const PlannedWord& word, HazardSite site) const {
    if (word.enemy != nullptr) {
        return mode_.enemies && site != HazardSite::Fork &&
               (site == HazardSite::Open || word.enemy->attack != world::Attack::Launch);
    }
    if (site == HazardSite::Fork) {
        return !word.obstacle->shapesTrack();
    }
    return !word.action().shapesTrack() || (site == HazardSite::Open && !mode_.classic);
}

}  // namespace qd::run
