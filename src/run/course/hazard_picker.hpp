#pragma once

#include "core/random.hpp"
#include "run/course/planner.hpp"
#include "run/course/zone_rules.hpp"
#include "run/mode_rules.hpp"

namespace qd::run {

/// Where a hazard is to stand.
enum class HazardSite : std::uint8_t {
    Open,
    /// On two roads at once, so no enemy and nothing that shapes the track.
    Fork,
    /// Close to the next, so nothing that takes long.
    Rush,
};

/// Binds words to a zone's hazards, by their weights and with few repeats.
class HazardPicker {
public:
    HazardPicker(const ModeRules& mode, Seed seed) : mode_{mode}, random_{seed} {}

    void enterZone() { hadShowpiece_ = false; }
    /// The first hazard need not teach the jump.
    void skipLesson() { hasPicked_ = true; }
    bool hasPicked() const { return hasPicked_; }
    void pick(PlannedWord& word, const std::vector<HazardShare>& mix, HazardSite site,
              CharRate speed);
    /// After a missile's word, binds the next to what launched it. Returns whether it did.
    bool pickLauncher(PlannedWord& word);

private:
    bool suits(const PlannedWord& word, HazardSite site) const;

    const ModeRules& mode_;
    Random random_;
    bool hasPicked_ = false;
    bool hadShowpiece_ = false;
    const world::EnemySpec* launcher_{};
    std::string_view last_;
};

}  // namespace qd::run
