#include "run/combat/combat.hpp"

#include <algorithm>

namespace qd::run {
namespace {

/// What each letter of a word buys once its enemy is beaten.
constexpr Chars kSpareLetterTime{0.5};
constexpr Vec2 kStraightUp{0.0, 1.0};
constexpr Px kBombReach = 1050_px;
/// Piercing quills and missiles also wound the next enemy, if its word is this near.
constexpr std::size_t kSpillWords = 2;
constexpr Points kPointsAStrike{15};

Hits quillDamage(const Arsenal& arsenal) {
    return {arsenal.has(PowerUp::Damage) ? 2 : 1};
}

/// A missile goes with every other letter.
Hits missileDamage(const Arsenal& arsenal, const typing::LetterTyped& letter) {
    return {arsenal.has(PowerUp::Homing) && letter.letter % 2 == 0 ? 1 : 0};
}

/// It never kills: that takes a letter of the enemy's own word.
void woundNextEnemy(Course& course, WordNumber after, Hits damage) {
    for (WordNumber word = after + 1; word <= after + kSpillWords && course.words().has(word);
         ++word) {
        if (Stretch& next = course[word]; next.plan.enemy != nullptr) {
            next.promised = std::min(next.promised + damage, next.plan.enemy->health - Hits{1});
            return;
        }
    }
}

/// A missile is no enemy of its own, and drops no quills.
void refillFor(Arsenal& arsenal, const world::EnemySpec& spec) {
    if (spec.attack != world::Attack::Fly) {
        arsenal.refillQuarter();
    }
}

}  // namespace

void Combat::onLetter(const typing::LetterTyped& letter) {
    const Stretch& stretch = run_.course[letter.word];
    if (stretch.plan.boss != nullptr) {
        // Quills at a boss are free, so that its rule alone decides the fight.
        const Arsenal& arsenal = run_.arsenal;
        const auto weapons =
            std::ranges::count_if(std::array{PowerUp::Damage, PowerUp::Homing, PowerUp::Pierce},
                                  [&arsenal](PowerUp weapon) { return arsenal.has(weapon); });
        run_.boss.onLetter(letter.word,
                           missileDamage(arsenal, letter) > Hits{} ? world::kMissile : quill(),
                           1.0 + 0.2 * static_cast<double>(weapons));
    }
    if (stretch.plan.enemy == nullptr) {
        return;
    }
    if (world::Enemy* enemy = run_.world.battle.enemyOf(letter.word);
        enemy != nullptr && stretch.cue == Cue::Waiting) {
        shootEnemy(*enemy, letter);
    } else {
        run_.tally.takeRing(run_.world.placeOf(run_.world.player.shoulder()),
                            run_.arsenal.isBoosting(), run_.events);
        run_.pace.shift(-kSpareLetterTime);
    }
}

void Combat::onWord(const typing::WordTyped& word) {
    Stretch& stretch = run_.course[word.word];
    if (world::Enemy* enemy = run_.world.battle.enemyOf(word.word);
        enemy != nullptr && stretch.cue == Cue::Waiting) {
        refillFor(run_.arsenal, *enemy->spec);
        stretch.arm(enemy->lure(), run_.world.time);
    }
    run_.boss.onWord(word);
}

void Combat::strike(WordNumber word, Hits damage) {
    run_.tally.award(ScoreSource::Fights, kPointsAStrike * damage.value);
    if (run_.boss.isOn()) {
        run_.boss.hit(word, world::kMissile, damage.value / 2.0);
        return;
    }
    woundNextEnemy(run_.course, word, damage);
    run_.world.fire({.spec = &world::kMissile, .damage = damage, .heading = kStraightUp},
                    run_.events);
}

void Combat::bomb(WordNumber current) {
    run_.arsenal.spend(PowerUp::Bomb);
    run_.events.emplace_back(BombBlown{});
    const Px reach = run_.world.player.distance() + kBombReach;
    run_.world.battle.blast(reach, run_.boss.bomb(current), run_.world.track, run_.events);
    auto& words = run_.course.words();
    for (WordNumber word = words.first(); run_.course.isBuilt(word); ++word) {
        const world::ObstacleSpec* spec = words[word].plan.obstacle;
        if (spec != nullptr && words[word].cue == Cue::Waiting && words[word].move.peak < reach &&
            !spec->shapesTrack()) {
            run_.course.callOff(word, run_.world, run_.events);
        }
    }
}

void Combat::step() {
    for (const world::Enemy& kill : run_.world.battle.takeKills()) {
        scoreKill(kill);
    }
    for (world::Enemy& enemy : run_.world.battle.enemies()) {
        if (enemy.fate != world::Fate::Fighting) {
            continue;
        }
        const Stretch& stretch = run_.course[enemy.word];
        enemy.promised = stretch.promised;
        if (run_.setup.hasDeadlines()) {
            enemy.untilDeadline = run_.pace.until(stretch.end);
        }
    }
}

const world::ShotSpec& Combat::quill() const {
    const world::ShotSpec& plain =
        run_.arsenal.has(PowerUp::Damage) ? world::kHeavyQuill : world::kQuill;
    return run_.arsenal.has(PowerUp::Pierce) ? world::kPiercingQuill : plain;
}

void Combat::shootEnemy(world::Enemy& enemy, const typing::LetterTyped& letter) {
    if (!run_.arsenal.takeQuill()) {
        return;
    }
    Stretch& stretch = run_.course[letter.word];
    const Hits damage = quillDamage(run_.arsenal);
    stretch.promised += damage + missileDamage(run_.arsenal, letter);
    woundNextEnemy(run_.course, letter.word,
                   (run_.arsenal.has(PowerUp::Pierce) ? damage : Hits{}) +
                       missileDamage(run_.arsenal, letter));
    if (letter.last || stretch.promised >= enemy.spec->health) {
        enemy.fate = world::Fate::Beaten;
        stretch.cue = Cue::None;
        refillFor(run_.arsenal, *enemy.spec);
    }
    enemy.promised = stretch.promised;
    run_.world.fire({.spec = &quill(),
                     .damage = damage,
                     .target = enemy.id,
                     .fatal = enemy.fate == world::Fate::Beaten},
                    run_.events);
    if (missileDamage(run_.arsenal, letter) > Hits{}) {
        run_.world.fire(
            {.spec = &world::kMissile, .damage = {1}, .target = enemy.id, .heading = kStraightUp},
            run_.events);
    }
}

void Combat::scoreKill(const world::Enemy& kill) {
    const Points points = run_.tally.award(
        ScoreSource::Fights, kill.spec->points / (kill.fate == world::Fate::Lured ? 2 : 1));
    run_.events.emplace_back(
        EnemyDestroyed{kill.spec->kind, run_.world.placeOf(kill.spot), points});
    if (kill.fate == world::Fate::Fighting) {
        run_.course[kill.word].cue = Cue::None;
        refillFor(run_.arsenal, *kill.spec);
    }
}

}  // namespace qd::run
