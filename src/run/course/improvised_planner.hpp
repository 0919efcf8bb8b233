#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "run/mode_rules.hpp"
#include "run/run_setup.hpp"
#include "typing/word_source.hpp"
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
};

/// Writes a run's text a word at a time, with calm and busy stretches, forks, bosses and zones. It
/// counts in seconds of typing, so that a zone lasts about as long at any speed.
class Planner {
public:
    /// `setup` must outlive it. The first `openingWords` hold no hazard.
    Planner(const RunSetup& setup, Seed seed, int openingWords);

    bool exhausted() const { return source_.exhausted(); }
    PlannedWord next(CharRate speed);
    /// The boss is gone, so the zone need not wait for the rest of its words.
    void cutBossShort();
    /// Super form needs a jump, so while it is near none is left to chance.
    void keepJumpsComing(bool wanted) { keepsJumpsComing_ = wanted; }

    typing::WordSource& source() { return source_; }
    const typing::WordSource& source() const { return source_; }

private:
    enum class Section : std::uint8_t { Open, Fork, Boss };

    const ZoneRules& zone() const { return setup_->zones.at(indexOf(zone_)); }
    void cast(PlannedWord& word, CharRate speed);
    void castInOpen(PlannedWord& word);
    void castInBossFight(PlannedWord& word);
    void castHazard(PlannedWord& word);
    void castJump(PlannedWord& word) const;
    void openZone(PlannedWord& word);
    void scheduleZone();
    bool suits(const world::ObstacleSpec* obstacle) const;
    PowerUp nextPowerUp();
    typing::WordLength lengthFor(const PlannedWord& word, CharRate speed) const;

    const RunSetup* setup_;
    ModeRules mode_;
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
    bool keepsJumpsComing_ = false;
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
