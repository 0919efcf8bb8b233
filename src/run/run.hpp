#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/input.hpp"
#include "run/cards/hand.hpp"
#include "run/choices.hpp"
#include "run/clock.hpp"
#include "run/combat/combat.hpp"
#include "run/emerald_hunt.hpp"
#include "run/feats/counter.hpp"
#include "run/grader.hpp"
#include "run/hero/stride.hpp"
#include "run/hero/super_form.hpp"
#include "run/run_result.hpp"
#include "run/rush.hpp"
#include "run/set_pieces/set_pieces.hpp"
#include "run/side_word_rules.hpp"

namespace qd::run {

enum class Phase : std::uint8_t {
    /// For a right letter: at the start, and after a pause, a Prism stage or a lost life.
    Waiting,
    Running,
    /// He has lost a life, and will be back at the checkpoint in a moment.
    Falling,
    Over,
};

/// A run's parts, for screens and the simulated typist to read. It is good while the run lives.
struct RunState {
    const RunSetup& setup;
    const typing::Matcher& matcher;
    const Pace& pace;
    const Stride& stride;
    const Planner& planner;
    const Course& course;
    const world::World& world;
    const Tally& tally;
    const Arsenal& arsenal;
    const EmeraldHunt& emeralds;
    const SideWordRules& sideWords;
    const BossFight& boss;
    const Rush& rush;
    const Choices& choices;
    const Hand& hand;
    const Dealer& dealer;
    const SetPieces& setPieces;
};

/// What a checkpoint saves. Its size does not depend on how long the run has been.
struct RunProgress {
    /// Without the figures, which follow from the keys.
    Summary summary;
    int pauses{};
    typing::KeyChanges keys;
};

/// One run, from its first word to its end. The same setup and keys give the same run.
class Run {
public:
    /// `events` must outlive it.
    Run(RunSetup setup, Events& events);
    // Its parts point at one another.
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// Takes characters, Enter, and Backspace with or without Ctrl.
    void press(const Input& input);
    /// Advances by `kTick`.
    void step();
    void pause();
    /// Ends it early, unless it is over. Either way, `RunEnded` has been reported once.
    void giveUp() { finish(Ending::Unfinished); }

    /// With the last word typed, he is to reach the finish line no sooner than this from now.
    void runIn(Seconds time) { runIn_ = time; }
    bool isRunningIn() const { return runIn_ > 0s; }

    /// True once, after the player has typed `prism`. The run then waits.
    bool takePrismRequest() { return std::exchange(prismRequested_, false); }
    /// Whether that request was for the lock of a door.
    bool isAtDoor() const { return door_ != nullptr; }
    void returnFromPrism(bool won);

    Phase phase() const { return phase_; }
    /// Whether the clock is running: a right letter has come since the last pause or lost life.
    bool isTyping() const { return clock_.isRunning(); }
    Ending ending() const { return ending_; }
    Seconds clock() const { return clock_.now(); }
    ZoneId zone() const { return zone_; }
    int pauses() const { return pauses_; }
    int respawns() const { return respawns_; }
    int checkpoints() const { return checkpoints_; }
    const Feats& feats() const { return feats_.feats(); }
    /// How many words after the current one can be read, if a dare or a card veils the rest.
    std::optional<std::size_t> wordsInSight() const;
    /// In an act, the part that the caret is in. Null otherwise, and at the end.
    const ActPart* part() const;
    /// These two go through every key.
    Summary summary() const;
    RunResult result() const;
    /// With the keys that are new or rejudged since the last call.
    RunProgress takeProgress();

    RunState state() const {
        return {setup_, matcher_, pace_,    stride_,   *planner_,  course_,
                world_, tally_,   arsenal_, emeralds_, sideWords_, boss_,
                rush_,  choices_, hand_,    dealer_,   setPieces_};
    }
    const SuperForm& superForm() const { return super_; }

private:
    struct Checkpoint {
        Px distance;
        ZoneId zone{};
    };

    // Keys, in keys.cpp.
    void take(const Input& input);
    void follow(const typing::Steps& steps, Seconds sinceTick);
    void applySteps();
    void apply(const typing::LetterTyped& letter);
    void apply(const typing::SpaceTyped& space);
    void apply(const typing::WordTyped& word);
    void apply(const typing::CharSkipped& skipped);
    void apply(const typing::SideKeyTyped& key);
    void apply(const typing::SideWordTyped& word);
    void apply(const typing::Slipped& slip);
    void apply(const typing::PairSwapped& swap);
    void noteKey();
    std::optional<Grade> gradeOf(const typing::WordTyped& word, const WordRhythm& rhythm);
    void followRush();

    // Side words, in offers.cpp.
    void takeOffer(typing::Offer offer);
    void offerCards(std::size_t count);
    void askForPrism();
    void announcePrompts();

    // The player's speed, in calibration.cpp.
    void calibrate();
    void suitPaceTo(CharRate typing);
    /// Returns whether the pace had proved far too fast.
    bool correctPace();
    /// What rushes and bosses are measured against. Holding back does not lower it by much.
    CharRate ownSpeed() const;

    // Time, in run.cpp.
    void tick();
    /// Counts the feats among the events after the first `reported`, and takes back those that a
    /// quiet run keeps to itself.
    void reviewEvents(std::size_t reported);
    /// Plans words until the ribbon and the course have enough, and builds what is coming in sight.
    void layAhead();
    Outlook outlook() const;
    /// The marker waits while the player has cards or the story to read, and in a slow leap.
    bool markerRests() const;
    void setStakes();
    void stepBossAndCards();
    void stopClock();
    void moveHero();
    void enterZone();
    void finish(Ending ending);

    // Deadlines, in crashes.cpp.
    void advanceMarker(Seconds sinceTick);
    void missDeadline(WordNumber word);
    void passCheckpoint(Px distance);
    void crash(WordNumber word);
    void respawn();

    // In results.cpp.
    Summary summaryWith(const Figures& figures) const;

    const RunSetup setup_;
    Events& events_;
    Random seeds_{setup_.seed};
    typing::Matcher matcher_{setup_.typing};
    Pace pace_{setup_};
    Stride stride_{pace_.suits()};
    std::unique_ptr<Planner> planner_ = setup_.rules.planner(setup_, seeds_.split());
    Course course_{setup_, seeds_.split(), pace_.suits()};
    world::World world_ = course_.restart(0_px, setup_.firstZone, WordNumber{}, Chars{});
    Tally tally_{.livesCount = setup_.hasLives()};
    Arsenal arsenal_;
    Rhythm rhythm_;
    Grader grader_;
    BossFight boss_{{setup_, course_, world_, pace_, rhythm_, tally_, events_}, seeds_.split()};
    Combat combat_{{setup_, course_, world_, pace_, tally_, arsenal_, boss_, events_}};
    Rush rush_{{setup_, course_, pace_, tally_, events_}};
    Choices choices_{{course_, world_, tally_, arsenal_, events_}};
    Hand hand_{{world_, pace_, tally_, arsenal_, combat_, events_}, setup_};
    Dealer dealer_{setup_, seeds_.split(), events_};
    SuperForm super_{{setup_.rules, matcher_, course_, world_, pace_, tally_, events_}};
    SideWordRules sideWords_{{setup_, course_, world_, pace_, arsenal_, super_, boss_, dealer_}};
    SetPieces setPieces_{
        {setup_, matcher_, course_, world_, pace_, tally_, events_, super_, arsenal_}};
    EmeraldHunt emeralds_{setup_.rules};
    RunClock clock_;
    FeatCounter feats_;
    Phase phase_ = Phase::Waiting;
    Ending ending_ = Ending::Unfinished;
    /// How much of the coming tick the marker has already been moved through, for keys.
    Seconds markerSpent_{};
    Seconds runIn_{};
    /// The word whose crash is certain, but has not happened yet.
    std::optional<WordNumber> missed_;
    /// What keys did that the world has yet to follow. It waits out a certain crash and a respawn.
    typing::Steps pending_;
    Checkpoint checkpoint_{.zone = setup_.firstZone};
    ZoneId zone_ = setup_.firstZone;
    /// The word that he is about to crash on, or last did.
    Text crashWord_;
    bool passedBest_ = false;
    bool prismRequested_ = false;
    /// The set piece that waits for the puzzle, unless a checkpoint offered it.
    SetPieceRule* door_{};
    int pauses_{};
    int respawns_{};
    int checkpoints_{};
    std::vector<std::string> prompts_;
    std::vector<Text> missedWords_;
    std::set<Text> everMissed_;
    std::deque<Wpm> paceBySecond_;
};

}  // namespace qd::run
