#pragma once

#include <optional>

#include "run/run_state.hpp"

namespace qd::run {

/// How a boss fight ended, for the tally.
struct Bout {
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
    void onLetter(RunState& run, const typing::LetterTyped& letter);
    void onWord(RunState& run, const typing::WordTyped& word);
    /// Clears the screen, apart from supplies and what is part of the track.
    void bomb(RunState& run);
    void step(RunState& run);

    const std::optional<Bout>& lastBout() const { return lastBout_; }
    int bouts() const { return bouts_; }
    bool hasMetBoss() const { return bossMet_; }

private:
    static void shootEnemy(RunState& run, world::Enemy& enemy, const typing::LetterTyped& letter);
    static void scoreKill(RunState& run, const world::Kill& kill);
    bool meetsBoss(RunState& run, WordNumber word);
    void promiseBoss(RunState& run, Hits damage, WordNumber word);
    void stepBoss(RunState& run);
    void endBout(RunState& run, Bout bout);

    /// The caret is still in the words of a boss that has come, and perhaps gone.
    bool bossMet_ = false;
    /// Its health, less the damage that is on its way.
    Hits bossLeft_;
    std::optional<Bout> lastBout_;
    int bouts_{};
};

}  // namespace qd::run
