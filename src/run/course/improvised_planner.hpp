#pragma once

#include "run/course/hazard_picker.hpp"
#include "run/course/zone_script.hpp"
#include "run/run_setup.hpp"
#include "typing/word_source.hpp"

namespace qd::run {

/// Writes a run's text a word at a time, to each zone's script. It counts in seconds of typing, so
/// that a zone lasts about as long at any speed.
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
    const ZoneRules& zone() const { return setup_.zones.at(indexOf(zone_)); }
    const world::BossSpec* boss() const { return findRow(world::kBossSpecs, zone().boss.text); }
    Section section() const { return script_.front().section; }

    void chooseRole(PlannedWord& word, const Outlook& outlook);
    /// Returns whether the word is to be a jump or the phrase.
    bool chooseForSuper(PlannedWord& word, const Outlook& outlook);
    /// Returns false, with the word untouched, if the section is over.
    bool followScript(PlannedWord& word, const Outlook& outlook);
    bool planOpen(PlannedWord& word, CharRate speed);
    bool planRush(PlannedWord& word, const Outlook& outlook);
    bool planFork(PlannedWord& word, CharRate speed);
    bool planBoss(PlannedWord& word);
    void planPair(PlannedWord& word, CharRate speed);
    void endSection();
    Prize nextPrize();
    void write(PlannedWord& word, const Outlook& outlook);
    typing::WordLength lengthFor(const PlannedWord& word, CharRate speed) const;

    const RunSetup& setup_;
    const ModeRules& mode_ = setup_.rules;
    Random random_;
    typing::WordSource source_;
    HazardPicker hazards_;
    ZoneId zone_;
    /// What is left of this zone's.
    std::deque<ScriptLine> script_;

    /// These times are since the run began.
    Seconds now_{};
    Seconds sectionBegan_{};
    Seconds lastHazardAt_{};
    Seconds lastJumpAt_{};
    int wordsInSection_{};
    int rushHazards_{};
    /// Plain words that are owed to the last hazard, and those since it.
    int restWords_;
    int plainWords_{};
    bool owesPhrase_ = false;
    std::size_t words_{};
    std::size_t prizes_;
    std::size_t dares_;
};

}  // namespace qd::run
