#include "run/combat/combat.hpp"

#include <algorithm>
#include <cmath>

namespace qd::run {
namespace {

/// What each letter of a word buys once its enemy is beaten.
constexpr Chars kSpareLetterTime{0.5};
constexpr Vec2 kStraightUp{0.0, 1.0};
constexpr Px kBombReach = 1050_px;
/// Piercing quills and missiles also wound the next enemy, if its word is this near.
constexpr std::size_t kSpillWords = 2;
/// A boss has a hit point for each character of pace in this time.
constexpr Seconds kBossTypingTime{11.0};
constexpr int kWeakestBoss = 8;
/// A boss that splits has this many hit points beyond its first split, at least.
constexpr int kHitsAfterSplit = 3;
/// The daily boss has the same few words for everyone, so it must fall within them.
constexpr int kToughestDailyBoss = 45;
constexpr Points kBossPoints{2000};
constexpr Points kPointsASecondLeft{100};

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
    if (stretch.plan.enemy == nullptr) {
        // Once the boss is as good as beaten, how long it lingers depends on time, so quills are
        // free.
        if (meetsBoss(letter.word) && (bossLeft_ <= Hits{} || run_.arsenal.takeQuill())) {
            // A piercing quill also hurts it on the way out.
            const Hits damage =
                quillDamage(run_.arsenal) + Hits{run_.arsenal.has(PowerUp::Pierce) ? 1 : 0};
            fireQuill(letter, run_.world.battle.boss()->bodies().front().id, damage, false);
            promiseBoss(damage + missileDamage(run_.arsenal, letter), letter.word);
        }
    } else if (world::Enemy* enemy = run_.world.battle.enemyOf(letter.word);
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
    if (stretch.plan.enemy != nullptr || !meetsBoss(word.word) || bossLeft_ <= Hits{}) {
        return;
    }
    if (run_.arsenal.quills() == 0) {
        // A boss flies too high to reach, so the spin throws a shock wave at it.
        const Hits damage{static_cast<int>(word.text.size() + 1) / 2};
        run_.world.fire({.spec = &world::kWave, .damage = damage}, run_.events);
        promiseBoss(damage, word.word);
        if (!stretch.plan.isHazard() && run_.world.player.distance() < stretch.takeOff) {
            stretch.arm(world::kSpin.from(stretch.takeOff), run_.world.time);
        }
    }
    if (word.clean) {
        run_.arsenal.refillQuarter();
    }
}

void Combat::bomb(WordNumber current) {
    run_.arsenal.spend(PowerUp::Bomb);
    run_.events.emplace_back(BombBlown{});
    const Px reach = run_.world.player.distance() + kBombReach;
    const auto& boss = run_.world.battle.boss();
    const Hits bossDamage = run_.world.battle.isFightingBoss() ? boss->fullHealth() / 4 : Hits{};
    promiseBoss(bossDamage, current);
    run_.world.battle.blast(reach, bossDamage, run_.world.track, run_.events);
    auto& words = run_.course.words();
    for (WordNumber word = words.first(); run_.course.isBuilt(word); ++word) {
        const world::ObstacleSpec* spec = words[word].plan.obstacle;
        if (spec != nullptr && words[word].cue == Cue::Waiting && words[word].move.peak < reach &&
            spec->prize == world::Prize::None && !spec->shapesTrack()) {
            run_.course.callOff(word, run_.world, run_.events);
        }
    }
}

bool Combat::step(WordNumber current) {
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
    return stepBoss(current);
}

void Combat::disarm(PlannedWord& word) {
    bossIsSpent_ = bossIsSpent_ && word.boss != nullptr;
    if (bossIsSpent_) {
        word.unbind();
    }
}

void Combat::fireQuill(const typing::LetterTyped& letter, world::TargetId target, Hits damage,
                       bool fatal) {
    const world::ShotSpec& plain =
        run_.arsenal.has(PowerUp::Damage) ? world::kHeavyQuill : world::kQuill;
    const world::ShotSpec& quill =
        run_.arsenal.has(PowerUp::Pierce) ? world::kPiercingQuill : plain;
    run_.world.fire({.spec = &quill, .damage = damage, .target = target, .fatal = fatal},
                    run_.events);
    if (missileDamage(run_.arsenal, letter) > Hits{}) {
        run_.world.fire(
            {.spec = &world::kMissile, .damage = {1}, .target = target, .heading = kStraightUp},
            run_.events);
    }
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
    fireQuill(letter, enemy.id, damage, enemy.fate == world::Fate::Beaten);
}

void Combat::scoreKill(const world::Enemy& kill) {
    const Points points =
        run_.tally.award(kill.spec->points / (kill.fate == world::Fate::Lured ? 2 : 1));
    run_.events.emplace_back(
        EnemyDestroyed{kill.spec->kind, run_.world.placeOf(kill.spot), points});
    if (kill.fate == world::Fate::Fighting) {
        run_.course[kill.word].cue = Cue::None;
        refillFor(run_.arsenal, *kill.spec);
    }
}

bool Combat::meetsBoss(WordNumber word) {
    const world::BossSpec* spec = run_.course[word].plan.boss;
    if (spec != nullptr && !std::exchange(bossMet_, true)) {
        int health = std::max({kWeakestBoss, spec->splitsAfter.value + kHitsAfterSplit,
                               static_cast<int>((run_.pace.now() * kBossTypingTime).value)});
        health = run_.setup.rules.sameForEveryone ? std::min(health, kToughestDailyBoss) : health;
        bossLeft_ = Hits{health};
        run_.world.battle.summon(*spec, bossLeft_, run_.world.player.distance());
        run_.events.emplace_back(BossArrived{});
    }
    return spec != nullptr && run_.world.battle.isFightingBoss();
}

void Combat::promiseBoss(Hits damage, WordNumber word) {
    if (auto& boss = run_.world.battle.boss()) {
        boss->promise(damage);
    }
    bossLeft_ -= damage;
    if (!bossMet_ || bossLeft_ > Hits{}) {
        return;
    }
    // It is as good as beaten, so the attacks that it has yet to make are off. Their words stay.
    auto& words = run_.course.words();
    for (++word; words.has(word) && words[word].plan.boss != nullptr; ++word) {
        if (words[word].cue == Cue::Waiting && run_.pace.until(words[word].end) > 0s) {
            run_.course.callOff(word, run_.world, run_.events);
        }
    }
    bossIsSpent_ = !words.has(word);
}

bool Combat::stepBoss(WordNumber current) {
    const std::size_t fights = bossResults_.size();
    const bool inItsWords =
        run_.course.words().has(current) && run_.course[current].plan.boss != nullptr;
    if (inItsWords) {
        meetsBoss(current);
    }
    world::Battle& battle = run_.world.battle;
    std::optional<world::Boss>& boss = battle.boss();
    if (battle.isFightingBoss() && boss->isBeaten()) {
        const auto secondsLeft =
            std::lround(std::max(0.0, (world::Boss::kPatience - boss->age()).count()));
        for (const world::BossBody& body : boss->bodies()) {
            run_.events.emplace_back(
                Exploded{run_.world.placeOf(body.spot), body.hitbox().radius * 1.8});
        }
        run_.events.emplace_back(BossDefeated{boss->spec().kind});
        bossResults_.push_back({&boss->spec(), true, boss->age(),
                                run_.tally.award(kBossPoints + kPointsASecondLeft * secondsLeft)});
        boss.reset();
    } else if (battle.isFightingBoss() &&
               (boss->age() >= world::Boss::kPatience || (!inItsWords && battle.shots().empty()))) {
        bossResults_.push_back({.boss = &boss->spec(), .took = boss->age()});
        boss->flee();
    } else if (boss && boss->isGone()) {
        boss.reset();
    }
    bossMet_ = bossMet_ && (inItsWords || battle.isFightingBoss());
    return bossResults_.size() > fights;
}

}  // namespace qd::run
