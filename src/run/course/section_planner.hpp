#pragma once

#include "run/course/hazard_picker.hpp"
#include "run/course/sentence_writer.hpp"
#include "run/course/zone_script.hpp"
#include "run/run_setup.hpp"
#include "typing/word_source.hpp"

namespace qd::run {

/// Writes a run's text a word at a time, to a script of sections. It counts in seconds of typing,
/// so that a section lasts about as long at any speed. A subclass supplies the script.
class SectionPlanner : public Planner {
public:
    PlannedWord next(const Outlook& outlook) override;
    void onMiss(const Text& word) override { source_.miss(word); }
    void onBossGone() override;

protected:
    static constexpr int kFewestRushHazards = 5;

    /// `setup` must outlive it. The first `openingWords` have no hazard.
    SectionPlanner(const RunSetup& setup, Seed seed, std::deque<ScriptLine> script,
                   int openingWords);

    /// The script has run out before this word.
    virtual void onScriptEnd(PlannedWord& word) = 0;
    virtual void onSectionEnd() {}
    /// Whether the next word of open running is to be a hazard.
    virtual bool wantsHazard(CharRate speed) = 0;
    virtual const std::vector<HazardShare>& hazardMix() const { return zone().hazards; }
    /// Whether the section must go on, although its time is up.
    virtual bool owesWords(CharRate speed) = 0;
    virtual int fewestRushHazards(CharRate /*speed*/) const { return kFewestRushHazards; }
    /// Whether the jump and the super phrase may be slipped into this section.
    virtual bool welcomesSuper() const { return true; }
    virtual Dare nextDare();
    virtual Text nextText(const PlannedWord& word, CharRate speed);

    const RunSetup& setup() const { return setup_; }
    Random& random() { return random_; }
    HazardPicker& hazards() { return hazards_; }
    const typing::WordSource& source() const { return source_; }
    const ZoneRules& zone() const { return setup_.zones.at(indexOf(zone_)); }
    /// What is left of it, the present section first.
    std::deque<ScriptLine>& script() { return script_; }
    const std::deque<ScriptLine>& script() const { return script_; }
    void enterNextZone();
    typing::WordLength lengthFor(const PlannedWord& word, CharRate speed) const;

    /// How far the plan has come. Times are since the run began.
    struct Progress {
        Seconds now{};
        Seconds sectionBegan{};
        Seconds lastHazardAt{};
        int wordsInSection{};
        int rushHazards{};
        /// Since the last hazard.
        int plainWords{};
    };
    const Progress& progress() const { return at_; }

private:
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
    bool isProse(const PlannedWord& word) const;
    void write(PlannedWord& word, const Outlook& outlook);

    const RunSetup& setup_;
    const ModeRules& mode_ = setup_.rules;
    Random random_;
    typing::WordSource source_;
    HazardPicker hazards_;
    SentenceWriter sentences_;
    ZoneId zone_;
    std::deque<ScriptLine> script_;
    Progress at_;
    Seconds lastJumpAt_{};
    /// Plain words that are owed to the last hazard.
    int restWords_;
    bool forkHasClosed_ = false;
    bool owesPhrase_ = false;
    std::size_t words_{};
    std::size_t prizes_;
    std::size_t dares_;
};

/// With its space.
inline constexpr Chars kUsualWord{5.5};

}  // namespace qd::run
