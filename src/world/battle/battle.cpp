#include "world/battle/battle.hpp"

#include <algorithm>

namespace qd::world {
namespace {

constexpr Seconds kShotLife{1.6};
/// How far a shot with no target looks for one.
constexpr Px kSeekRange = 1000_px;
constexpr Px kLeftBehind = 1500_px;
constexpr double kExplosionPerRadius = 1.5;
constexpr Hits kFatalDamage{1000};

}  // namespace

Enemy& Battle::place(const EnemySpec& spec, WordNumber word, Px takeOff) {
    enemies_.push_back({.spec = &spec,
                        .id = TargetId{nextId_++},
                        .word = word,
                        .takeOff = takeOff,
                        .post = {takeOff + spec.post.distance, spec.post.height}});
    return enemies_.back();
}

void Battle::blast(Px reach, Hits bossDamage, const Track& track, Events& events) {
    for (Enemy& enemy : enemies_) {
        if (enemy.spot.distance < reach) {
            enemy.health = {};
        }
    }
    if (boss_) {
        const BossBody body = boss_->bodies().front();
        hit({body.id, body.hitbox()}, bossDamage, body.spot, track, events);
    }
}

void Battle::strike(const Circle& spin) {
    for (Enemy& enemy : enemies_) {
        // One that he outruns as it closes in is caught as he passes.
        if (enemy.fate == Fate::Lured &&
            (touches(spin, enemy.hitbox()) || spin.centre.distance > enemy.takeOff + 200_px)) {
            enemy.health = {};
        }
    }
}

void Battle::step(const Player& player, const Track& track, Events& events) {
    for (Enemy& enemy : enemies_) {
        const bool wasQuiet = enemy.attack <= 0.0;
        enemy.step(player.body().spot);
        if (wasQuiet && enemy.attack > 0.0 && enemy.danger() &&
            (enemy.spec->attack == Attack::Sting || enemy.spec->attack == Attack::Fly)) {
            events.emplace_back(ShotFired{
                enemy.spec->attack == Attack::Sting ? KindName{"sting"} : enemy.spec->kind,
                track.placeOf(enemy.spot)});
        }
    }
    if (boss_) {
        boss_->step(player.distance());
    }
    const Speed carried = std::max(player.body().speed, Speed{});
    for (auto shot = shots_.begin(); shot != shots_.end();) {
        listTargets();
        shot = fly(*shot, carried, track, events) ? shots_.erase(shot) : shot + 1;
    }
    std::erase_if(enemies_, [&](const Enemy& enemy) {
        if (enemy.health > Hits{}) {
            return enemy.spot.distance < player.distance() - kLeftBehind;
        }
        const Vec2 place = track.placeOf(enemy.spot);
        events.emplace_back(Exploded{place, enemy.spec->radius * kExplosionPerRadius});
        kills_.push_back(enemy);
        return true;
    });
}

Enemy* Battle::enemyOf(WordNumber word) {
    const auto enemy = std::ranges::find(enemies_, word, &Enemy::word);
    return enemy == enemies_.end() ? nullptr : &*enemy;
}

void Battle::listTargets() {
    targets_.clear();
    for (const Enemy& enemy : enemies_) {
        if (enemy.health > Hits{} && enemy.fate != Fate::Striking &&
            (enemy.isSeen() || enemy.promised > Hits{})) {
            targets_.push_back({enemy.id, enemy.hitbox()});
        }
    }
    if (isFightingBoss()) {
        for (const BossBody& body : boss_->bodies()) {
            targets_.push_back({body.id, body.hitbox()});
        }
    }
}

// A quill is spent on its own target. Only those meant for a boss, missiles and piercing quills
// look for the nearest one ahead.
const Battle::Target* Battle::aim(Shot& shot) const {
    if (const auto own = std::ranges::find(targets_, shot.target, &Target::id);
        own != targets_.end()) {
        return &*own;
    }
    shot.fatal = false;
    if (!boss_ && shot.spec->turnLag == 0s && shot.spec->pierces == 0) {
        return nullptr;
    }
    const Target* nearest = nullptr;
    Px range = kSeekRange;
    for (const Target& target : targets_) {
        const Px away = gapBetween(shot.spot, target.hitbox.centre);
        if (away < range && std::ranges::count(shot.struck, target.id) == 0 &&
            target.hitbox.centre.distance + target.hitbox.radius > shot.spot.distance) {
            nearest = &target;
            range = away;
            shot.target = target.id;
        }
    }
    return nearest;
}

bool Battle::fly(Shot& shot, Speed carried, const Track& track, Events& events) {
    const Target* target = aim(shot);
    const Vec2 way =
        target != nullptr ? stepBetween(shot.spot, target->hitbox.centre) : Vec2{1.0, 0.0};
    if (length(way) > 0.0) {
        const Vec2 turned =
            mix(shot.heading, way / length(way), kTick / std::max(shot.spec->turnLag, kTick));
        shot.heading = turned / length(turned);
    }
    shot.lastSpot = shot.spot;
    shot.spot = shot.spot + shot.heading * ((shot.spec->speed + carried) * kTick).value;
    shot.age += kTick;
    if (target == nullptr || !sweeps(shot.lastSpot, shot.hitbox(), target->hitbox)) {
        // A quill with a live target never falls short: the word was promised its kill.
        return shot.age > kShotLife && (target == nullptr || shot.spec->turnLag > 0s);
    }
    const Circle blast{target->hitbox.centre, shot.spec->blast};
    if (shot.spec->blast > 0_px) {
        events.emplace_back(Exploded{track.placeOf(shot.spot), shot.spec->blast / 2.0});
    }
    for (const Target& other : targets_) {
        if (&other == target || (shot.spec->blast > 0_px && touches(blast, other.hitbox))) {
            hit(other, shot.fatal ? kFatalDamage : shot.damage, shot.lastSpot, track, events);
        }
    }
    shot.struck.push_back(target->id);
    shot.target.reset();
    return shot.struck.size() > shot.spec->pierces;
}

void Battle::hit(const Target& target, Hits damage, Spot from, const Track& track, Events& events) {
    const Vec2 place =
        track.placeOf(target.hitbox.centre + Vec2{-0.6 * target.hitbox.radius.value, 0.0});
    events.emplace_back(EnemyHit{place});
    if (const auto enemy = std::ranges::find(enemies_, target.id, &Enemy::id);
        enemy != enemies_.end()) {
        enemy->takeHit(damage, from);
    } else {
        boss_->takeHit(target.id, damage);
    }
}

}  // namespace qd::world
