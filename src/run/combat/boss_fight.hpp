#pragma once

#include "run/combat/boss_guard.hpp"
#include "run/combat/prose_rule.hpp"
#include "run/course/course.hpp"
#include "run/pace.hpp"
#include "run/spare_words.hpp"
#include "run/tally.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::run {

/// How a boss fight ended.
struct BossResult {
    const world::BossSpec* boss{};
    bool won = false;
    Seconds took{};
    Points bonus;
};

/// Brings on each zone's boss, and turns letters into damage by its rule.
class BossFight {
public:
    struct Parts {
        const RunSetup& setup;
        Course& course;
        world::World& world;
        const Pace& pace;
        const Rhythm& rhythm;
        Tally& tally;
        Events& events;
    };

    BossFight(const Parts& parts, Seed seed) : run_{parts}, words_{parts.setup, seed} {}

    /// Returns whether a fight has just ended.
    bool step(WordNumber current, CharRate ownSpeed);
    /// A boss is there to be shot at.
    bool isOn() const { return run_.world.battle.isFightingBoss(); }
    /// Fires at it for a letter of one of its words. `weapons` multiplies the damage.
    void onLetter(WordNumber word, const world::ShotSpec& shot, double weapons);
    void onWord(const typing::WordTyped& word);
    void onWrongKey();
    void onSlip();
    /// The side word of one of its bodies has been typed.
    void onTarget(std::size_t body, WordNumber current);
    /// Fires a shot that is worth so many plain letters.
    void hit(WordNumber word, const world::ShotSpec& shot, double letters, std::size_t body = 0);
    /// Returns the damage that the blast is to do.
    Hits bomb(WordNumber current);
    /// Takes the attack out of a newly planned word of a boss that is already beaten.
    void disarm(PlannedWord& word);

    /// Of the latest boss, if there has been one.
    const std::optional<BossGuard>& guard() const { return guard_; }
    /// Null unless the boss that is being fought inks words.
    const Ink* ink() const {
        return isOn() && guard_ ? std::get_if<Ink>(&guard_->state()) : nullptr;
    }
    /// None unless the latest boss is fought with sentences.
    const std::optional<ProseRule>& prose() const { return prose_; }
    /// A side word for each body, or none.
    const std::vector<Text>& targets() const { return targets_; }
    /// The ribbon's word when one was last typed.
    std::optional<WordNumber> lastTargetAt() const { return lastTargetAt_; }
    const std::vector<BossResult>& results() const { return results_; }
    bool hasMet() const { return met_; }

private:
    void summon(const world::BossSpec& spec, CharRate ownSpeed);
    void beginPhase(world::Boss& boss);
    void borrowGuard();
    void split(world::Boss& boss);
    void promise(Hits damage, WordNumber word);
    void win(const world::Boss& boss);

    Parts run_;
    SpareWords words_;
    std::optional<BossGuard> guard_;
    std::optional<ProseRule> prose_;
    /// The player's, as the boss arrived.
    CharRate ownSpeed_;
    std::vector<Text> targets_;
    std::optional<WordNumber> lastTargetAt_;
    BossPhase phase_{};
    /// The caret is still in the words of a boss that has come, and perhaps gone.
    bool met_ = false;
    /// Its health, less the damage that is on its way.
    Hits left_;
    /// It is beaten, and has words that are yet to be planned.
    bool isSpent_ = false;
    std::vector<BossResult> results_;
};

}  // namespace qd::run
