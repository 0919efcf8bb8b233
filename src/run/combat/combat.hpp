#pragma once

#include <vector>

#include "run/combat/arsenal.hpp"
#include "run/course/course.hpp"
#include "run/pace.hpp"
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

/// Turns letters into quills, and kills into score.
///
/// A word is settled by the letters typed, not by when their quills land. So the text never waits
/// for a projectile, and typing faster never costs a kill or a refill.
class Combat {
public:
    struct Parts {
        const RunSetup& setup;
        Course& course;
        world::World& world;
        Pace& pace;
        Tally& tally;
        Arsenal& arsenal;
        Events& events;
    };

    explicit Combat(const Parts& parts) : run_{parts} {}

    void onLetter(const typing::LetterTyped& letter);
    void onWord(const typing::WordTyped& word);
    /// Clears the screen, apart from supplies and what is part of the track.
    void bomb(WordNumber current);
    /// Returns whether a boss fight has just ended.
    bool step(WordNumber current);
    /// Takes the attack out of a newly planned word of a boss that is already beaten.
    void disarm(PlannedWord& word);

    const std::vector<BossResult>& bossResults() const { return bossResults_; }
    bool hasMetBoss() const { return bossMet_; }

private:
    void fireQuill(const typing::LetterTyped& letter, world::TargetId target, Hits damage,
                   bool fatal);
    void shootEnemy(world::Enemy& enemy, const typing::LetterTyped& letter);
    void scoreKill(const world::Enemy& kill);
    bool meetsBoss(WordNumber word);
    void promiseBoss(Hits damage, WordNumber word);
    bool stepBoss(WordNumber current);

    Parts run_;
    /// The caret is still in the words of a boss that has come, and perhaps gone.
    bool bossMet_ = false;
    /// Its health, less the damage that is on its way.
    Hits bossLeft_;
    /// It is beaten, and has words that are yet to be planned.
    bool bossIsSpent_ = false;
    std::vector<BossResult> bossResults_;
};

}  // namespace qd::run
