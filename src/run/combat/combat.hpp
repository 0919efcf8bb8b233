#pragma once

#include "run/combat/arsenal.hpp"
#include "run/combat/boss_fight.hpp"
#include "run/course/course.hpp"
#include "run/pace.hpp"
#include "run/tally.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::run {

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
        BossFight& boss;
        Events& events;
    };

    explicit Combat(const Parts& parts) : run_{parts} {}

    void onLetter(const typing::LetterTyped& letter);
    void onWord(const typing::WordTyped& word);
    /// Clears the screen, apart from what is part of the track.
    void bomb(WordNumber current);
    /// A card's missile, at the boss or the enemy after `word`. It pays whatever it hits.
    void strike(WordNumber word, Hits damage);
    void step();

private:
    const world::ShotSpec& quill() const;
    void shootEnemy(world::Enemy& enemy, const typing::LetterTyped& letter);
    void scoreKill(const world::Enemy& kill);

    Parts run_;
};

}  // namespace qd::run
