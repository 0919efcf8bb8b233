#pragma once

#include "run/course/planner.hpp"
#include "run/run_setup.hpp"
#include "typing/word_source.hpp"

namespace qd::run {

/// Writes a run's text a word at a time, with calm and busy stretches, forks, bosses and zones. It
/// counts in seconds of typing, so that a zone lasts about as long at any speed.
class ImprovisedPlanner final : public Planner {
public:
    /// `setup` must outlive it.
    ImprovisedPlanner(const RunSetup& setup, Seed seed);

    bool exhausted() const override { return source_.exhausted(); }
    PlannedWord next(const Outlook& outlook) override;
    std::size_t total() const override { return source_.total(); }
    void onMiss(const Text& word) override { source_.miss(word); }
    void onBossGone() override;

private:
    enum class Section : std::uint8_t { Open, Fork, Boss };

    const ZoneRules& zone() const { return setup_.zones.at(indexOf(zone_)); }
    const world::BossSpec* boss() const { return findRow(world::kBossSpecs, zone().boss.text); }
    void chooseRole(PlannedWord& word, const Outlook& outlook);
    void chooseInOpen(PlannedWord& word);
    void chooseInBossFight(PlannedWord& word);
    void chooseHazard(PlannedWord& word);
    void chooseJump(PlannedWord& word) const;
    void openZone(PlannedWord& word);
    void scheduleZone();
    bool suits(const world::ObstacleSpec* obstacle) const;
    PowerUp nextPowerUp();
    typing::WordLength lengthFor(const PlannedWord& word, CharRate speed) const;

    const RunSetup& setup_;
    const ModeRules& mode_ = setup_.rules;
    Random random_;
    typing::WordSource source_;
    ZoneId zone_;
    Section section_ = Section::Open;
    Seconds sinceJump_{};
    /// These times are since the zone began.
    Seconds now_{};
    Seconds sectionEnds_{};
    std::optional<Seconds> forkAt_;
    std::optional<Seconds> checkpointAt_;
    Seconds suppliesAt_{};
    Seconds lastHazardAt_{};
    bool hadShowpiece_ = false;
    int restWords_;
    int plainWords_{};
    int hazardsSinceSupplies_{};
    std::size_t bossWords_{};
    std::size_t supplies_{};
    std::size_t powerUps_;
    /// The turret that follows its rocket.
    const world::EnemySpec* launcher_{};
    std::string_view lastHazard_;
};

}  // namespace qd::run
