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

void launch(RunState& run, world::Shot shot) {
    shot.spot = shot.lastSpot = run.world.player.shoulder();
    run.events.emplace_back(ShotFired{shot.spec->kind, run.world.placeOf(shot.spot)});
    run.world.battle.fire(std::move(shot));
}

bool firesMissile(const RunState& run, const typing::LetterTyped& letter) {
    return run.arsenal.has(PowerUp::Homing) && letter.letter % 2 == 0;
}

void fireQuill(RunState& run, const typing::LetterTyped& letter, world::TargetId target,
               Hits damage, bool fatal) {
    const world::ShotSpec& plain =
        run.arsenal.has(PowerUp::Damage) ? world::kHeavyQuill : world::kQuill;
    const world::ShotSpec& quill = run.arsenal.has(PowerUp::Pierce) ? world::kPiercingQuill : plain;
    launch(run, {.spec = &quill, .damage = damage, .target = target, .fatal = fatal});
    if (firesMissile(run, letter)) {
        launch(run,
               {.spec = &world::kMissile, .damage = {1}, .target = target, .heading = kStraightUp});
    }
}

Hits missileDamage(const RunState& run, const typing::LetterTyped& letter) {
    return {firesMissile(run, letter) ? 1 : 0};
}

/// It never kills: that takes a letter of the enemy's own word.
void woundNextEnemy(RunState& run, WordNumber after, Hits damage) {
    for (WordNumber word = after + 1; word <= after + kSpillWords && run.course.words().has(word);
         ++word) {
        if (Stretch& next = run.stretch(word); next.plan.enemy != nullptr) {
            next.promised = std::min(next.promised + damage, next.plan.enemy->health - Hits{1});
            return;
        }
    }
}

/// A missile is no enemy of its own, and drops no quills.
void refillFor(RunState& run, const world::EnemySpec& spec) {
    if (spec.attack != world::Attack::Fly) {
        run.arsenal.refillQuarter();
    }
}

bool isFighting(const std::optional<world::Boss>& boss) {
    return boss && !boss->isFleeing();
}

}  // namespace

void Combat::onLetter(RunState& run, const typing::LetterTyped& letter) {
    const Stretch& stretch = run.stretch(letter.word);
    if (stretch.plan.enemy == nullptr) {
        // Once the boss is as good as beaten, how long it lingers depends on time, so quills are
        // free.
        if (meetsBoss(run, letter.word) && (bossLeft_ <= Hits{} || run.arsenal.takeQuill())) {
            // A piercing quill also hurts it on the way out.
            const Hits damage =
                quillDamage(run.arsenal) + Hits{run.arsenal.has(PowerUp::Pierce) ? 1 : 0};
            fireQuill(run, letter, run.world.battle.boss()->bodies().front().id, damage, false);
            promiseBoss(run, damage + missileDamage(run, letter), letter.word);
        }
    } else if (world::Enemy* enemy = run.world.battle.enemyOf(letter.word);
               enemy != nullptr && stretch.cue == Cue::Waiting) {
        shootEnemy(run, *enemy, letter);
    } else {
        run.gainRings(Rings{1}, run.world.placeOf(run.world.player.shoulder()));
        run.pace.shift(-kSpareLetterTime);
    }
}

void Combat::onWord(RunState& run, const typing::WordTyped& word) {
    const Stretch& stretch = run.stretch(word.word);
    if (world::Enemy* enemy = run.world.battle.enemyOf(word.word);
        enemy != nullptr && stretch.cue == Cue::Waiting) {
        refillFor(run, *enemy->spec);
        run.arm(word.word, enemy->lure());
    }
    if (stretch.plan.enemy != nullptr || !meetsBoss(run, word.word) || bossLeft_ <= Hits{}) {
        return;
    }
    if (run.arsenal.quills() == 0) {
        // A boss flies too high to reach, so the spin throws a shock wave at it.
        const Hits damage{static_cast<int>(word.text.size() + 1) / 2};
        launch(run, {.spec = &world::kWave, .damage = damage});
        promiseBoss(run, damage, word.word);
        if (!stretch.plan.isHazard() && run.world.player.distance() < stretch.takeOff) {
            run.arm(word.word, world::kSpin.from(stretch.takeOff));
        }
    }
    if (word.clean) {
        run.arsenal.refillQuarter();
    }
}

void Combat::bomb(RunState& run) {
    run.arsenal.spend(PowerUp::Bomb);
    run.events.emplace_back(BombBlown{});
    const Px reach = run.world.player.distance() + kBombReach;
    const auto& boss = run.world.battle.boss();
    const Hits bossDamage = isFighting(boss) ? boss->fullHealth() / 4 : Hits{};
    promiseBoss(run, bossDamage, run.matcher.current());
    run.world.battle.blast(reach, bossDamage, run.world.track, run.events);
    auto& words = run.course.words();
    for (WordNumber word = words.first(); run.course.isBuilt(word); ++word) {
        const world::ObstacleSpec* spec = words[word].plan.obstacle;
        if (spec != nullptr && words[word].cue == Cue::Waiting && words[word].move.peak < reach &&
            spec->prize == world::Prize::None && !spec->shapesTrack()) {
            run.callOff(word);
        }
    }
}

void Combat::step(RunState& run) {
    for (const world::Kill& kill : run.world.battle.takeKills()) {
        scoreKill(run, kill);
    }
    for (world::Enemy& enemy : run.world.battle.enemies()) {
        if (enemy.fate != world::Fate::Fighting) {
            continue;
        }
        const Stretch& stretch = run.stretch(enemy.word);
        enemy.promised = stretch.promised;
        if (run.hasDeadlines()) {
            enemy.untilDeadline = run.pace.until(stretch.end);
        }
    }
    stepBoss(run);
}

void Combat::shootEnemy(RunState& run, world::Enemy& enemy, const typing::LetterTyped& letter) {
    if (!run.arsenal.takeQuill()) {
        return;
    }
    Stretch& stretch = run.stretch(letter.word);
    const Hits damage = quillDamage(run.arsenal);
    stretch.promised += damage + missileDamage(run, letter);
    woundNextEnemy(
        run, letter.word,
        (run.arsenal.has(PowerUp::Pierce) ? damage : Hits{}) + missileDamage(run, letter));
    if (letter.last || stretch.promised >= enemy.spec->health) {
        enemy.fate = world::Fate::Beaten;
        stretch.cue = Cue::None;
        refillFor(run, *enemy.spec);
    }
    enemy.promised = stretch.promised;
    fireQuill(run, letter, enemy.id, damage, enemy.fate == world::Fate::Beaten);
}

void Combat::scoreKill(RunState& run, const world::Kill& kill) {
    const Points points = run.tally.award(kill.fate == world::Fate::Lured ? kill.spec->points / 2
                                                                          : kill.spec->points);
    run.events.emplace_back(EnemyDestroyed{kill.spec->kind, kill.place, points});
    if (kill.fate == world::Fate::Fighting) {
        run.stretch(kill.word).cue = Cue::None;
        refillFor(run, *kill.spec);
    }
}

bool Combat::meetsBoss(RunState& run, WordNumber word) {
    const world::BossSpec* spec = run.stretch(word).plan.boss;
    if (spec != nullptr && !std::exchange(bossMet_, true)) {
        int health = std::max({kWeakestBoss, spec->splitsAfter.value + kHitsAfterSplit,
                               static_cast<int>((run.pace.now() * kBossTypingTime).value)});
        health = run.setup.rules.sameForEveryone ? std::min(health, kToughestDailyBoss) : health;
        bossLeft_ = Hits{health};
        run.world.battle.summon(*spec, bossLeft_, run.world.player.distance());
        run.events.emplace_back(BossArrived{});
    }
    return spec != nullptr && isFighting(run.world.battle.boss());
}

void Combat::promiseBoss(RunState& run, Hits damage, WordNumber word) {
    if (auto& boss = run.world.battle.boss()) {
        boss->promise(damage);
    }
    bossLeft_ -= damage;
    if (!bossMet_ || bossLeft_ > Hits{}) {
        return;
    }
    // It is as good as beaten, so the attacks that it has yet to make are off. Their words stay.
    auto& words = run.course.words();
    for (++word; words.has(word) && words[word].plan.boss != nullptr; ++word) {
        if (words[word].cue == Cue::Waiting && run.pace.until(words[word].end) > 0s) {
            run.callOff(word);
        }
    }
    run.bossIsSpent = !words.has(word);
}

void Combat::stepBoss(RunState& run) {
    const WordNumber current = run.matcher.current();
    const bool inItsWords = !run.matcher.atEnd() && run.stretch(current).plan.boss != nullptr;
    if (inItsWords) {
        meetsBoss(run, current);
    }
    std::optional<world::Boss>& boss = run.world.battle.boss();
    if (isFighting(boss) && boss->isBeaten()) {
        const auto secondsLeft =
            std::lround(std::max(0.0, (world::Boss::kPatience - boss->age()).count()));
        for (const world::BossBody& body : boss->bodies()) {
            run.events.emplace_back(
                Exploded{run.world.placeOf(body.spot), body.hitbox().radius * 1.8});
        }
        run.events.emplace_back(BossDefeated{boss->spec().kind});
        endBout(run, {&boss->spec(), true, boss->age(),
                      run.tally.award(kBossPoints + kPointsASecondLeft * secondsLeft)});
        boss.reset();
    } else if (isFighting(boss) && (boss->age() >= world::Boss::kPatience ||
                                    (!inItsWords && run.world.battle.shots().empty()))) {
        endBout(run, {.boss = &boss->spec(), .took = boss->age()});
        boss->flee();
    } else if (boss && boss->isGone()) {
        boss.reset();
    }
    bossMet_ = bossMet_ && (inItsWords || isFighting(boss));
}

void Combat::endBout(RunState& run, Bout bout) {
    lastBout_ = bout;
    ++bouts_;
    if (run.adapts()) {
        run.planner.cutBossShort();
    }
}

}  // namespace qd::run
