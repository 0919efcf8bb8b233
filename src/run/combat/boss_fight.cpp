#include "run/combat/boss_fight.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run {
namespace {

constexpr double kHitsALetter = 10.0;
/// A player who ignores its rule needs this long, at their own speed. The rest is spaces.
constexpr Seconds kPlainFight{33.0};
constexpr double kLettersInFight = 0.8;
/// No weapon or card brings it down sooner.
constexpr Seconds kShortestFight{13.0};
/// The daily boss has the same words for everyone, so it must fall within them.
constexpr double kLettersOfDailyBoss = 95.0;
/// A beginner ends too few sentences to count on their stops, and so meets the Baron's extra
/// patience without his extra health.
constexpr Wpm kNoExtraHealth = 7_wpm;
constexpr Wpm kAllExtraHealth = 17_wpm;
constexpr Points kBossPoints{1500};
constexpr Points kPointsASecondLeft{100};

}  // namespace

bool BossFight::step(WordNumber current, CharRate ownSpeed) {
    const std::size_t fights = results_.size();
    const world::BossSpec* spec =
        run_.course.words().has(current) ? run_.course[current].plan.boss : nullptr;
    if (spec != nullptr && !std::exchange(met_, true)) {
        summon(*spec, ownSpeed);
    }
    std::optional<world::Boss>& boss = run_.world.battle.boss();
    if (isOn() && boss->isBeaten()) {
        win(*boss);
        boss.reset();
    } else if (isOn() && (boss->age() >= boss->patience() ||
                          (spec == nullptr && run_.world.battle.shots().empty()))) {
        results_.push_back({.boss = &boss->spec(), .took = boss->age()});
        run_.events.emplace_back(BossFled{boss->spec().kind});
        boss->flee();
    } else if (isOn()) {
        guard_->step(run_.rhythm, boss->bodies().size());
        if (std::exchange(phase_, boss->phase()) != boss->phase()) {
            run_.events.emplace_back(BossPhaseBegan{boss->spec().kind});
            beginPhase(*boss);
        }
    } else if (boss && boss->isGone()) {
        boss.reset();
    }
    if (!isOn()) {
        targets_.clear();
    }
    met_ = met_ && (spec != nullptr || isOn());
    return results_.size() > fights;
}

void BossFight::onLetter(WordNumber word, const world::ShotSpec& shot, double weapons) {
    if (isOn()) {
        guard_->onLetter(word);
        const double power = guard_->power(run_.rhythm);
        hit(word, shot, (prose_ ? ProseRule::soften(power) : power) * weapons);
    }
}

void BossFight::onWord(const typing::WordTyped& word) {
    if (!isOn()) {
        return;
    }
    guard_->onWord(word.clean);
    if (const auto blow = prose_ ? prose_->onWord(word.text, word.clean) : std::nullopt) {
        borrowGuard();
        if (*blow > 0.0) {
            hit(word.word, world::kFullStop, *blow);
        }
    }
}

void BossFight::onWrongKey() {
    if (isOn()) {
        guard_->onWrongKey();
    }
}

void BossFight::onSlip() {
    if (isOn()) {
        guard_->onSlip();
    }
    if (isOn() && prose_) {
        prose_->onSlip();
    }
}

void BossFight::onTarget(std::size_t body, WordNumber current) {
    if (body >= targets_.size()) {
        return;
    }
    lastTargetAt_ = current;
    hit(current, world::kWave,
        guard_->onTarget(body, targets_.size()) * static_cast<double>(targets_[body].size()), body);
    targets_[body] = words_.next(targets_);
}

void BossFight::hit(WordNumber word, const world::ShotSpec& shot, double letters,
                    std::size_t body) {
    const Hits damage{static_cast<int>(std::lround(letters * kHitsALetter))};
    run_.world.fire(
        {.spec = &shot, .damage = damage, .target = run_.world.battle.boss()->bodies().at(body).id},
        run_.events);
    promise(damage, word);
}

Hits BossFight::bomb(WordNumber current) {
    const Hits damage = isOn() ? run_.world.battle.boss()->fullHealth() / 4 : Hits{};
    if (isOn()) {
        promise(damage, current);
    }
    return damage;
}

void BossFight::disarm(PlannedWord& word) {
    isSpent_ = isSpent_ && word.boss != nullptr;
    if (isSpent_) {
        word.unbind();
    }
}

void BossFight::summon(const world::BossSpec& spec, CharRate ownSpeed) {
    double letters = (ownSpeed * kPlainFight).value * kLettersInFight * run_.setup.rules.bossHealth;
    letters = run_.setup.rules.sameForEveryone ? std::min(letters, kLettersOfDailyBoss) : letters;
    const double stamina =
        mix(1.0, spec.stamina,
            smoothStep((toWpm(ownSpeed) - kNoExtraHealth) / (kAllExtraHealth - kNoExtraHealth)));
    left_ = Hits{static_cast<int>(letters * stamina * kHitsALetter)};
    run_.world.battle.summon(spec, left_, run_.world.player.distance());
    ownSpeed_ = ownSpeed;
    prose_.reset();
    if (spec.skill == world::BossSkill::Prose) {
        prose_.emplace();
        borrowGuard();
    } else {
        guard_.emplace(spec.skill, ownSpeed);
    }
    phase_ = {};
    beginPhase(*run_.world.battle.boss());
    run_.events.emplace_back(BossArrived{spec.kind});
}

void BossFight::beginPhase(world::Boss& boss) {
    guard_->onPhase();
    if (boss.spec().skill == world::BossSkill::Choosing) {
        split(boss);
    }
}

void BossFight::borrowGuard() {
    world::Boss& boss = *run_.world.battle.boss();
    const world::BossSkill skill = prose_->trick().skill;
    guard_.emplace(skill, ownSpeed_, true);
    boss.rejoin();
    targets_.clear();
    if (skill == world::BossSkill::Choosing) {
        split(boss);
    }
}

void BossFight::split(world::Boss& boss) {
    boss.split();
    while (targets_.size() < boss.bodies().size()) {
        targets_.push_back(words_.next(targets_));
    }
}

void BossFight::promise(Hits damage, WordNumber word) {
    world::Boss& boss = *run_.world.battle.boss();
    if (!run_.setup.rules.sameForEveryone) {
        // A third is there to be taken from the start, and the rest comes with time.
        const Seconds shortest = kShortestFight * boss.spec().stamina;
        const double kept = 2.0 / 3.0 * std::max(0.0, 1.0 - boss.age() / shortest);
        damage =
            std::clamp(left_ - Hits{static_cast<int>(std::ceil(boss.fullHealth().value * kept))},
                       Hits{}, damage);
    }
    boss.promise(damage);
    left_ -= damage;
    if (left_ > Hits{}) {
        return;
    }
    // It is as good as beaten, so the attacks that it has yet to make are off. Their words stay.
    auto& words = run_.course.words();
    for (++word; words.has(word) && words[word].plan.boss != nullptr; ++word) {
        if (words[word].cue == Cue::Waiting && run_.pace.until(words[word].end) > 0s) {
            run_.course.callOff(word, run_.world, run_.events);
        }
    }
    isSpent_ = !words.has(word);
}

void BossFight::win(const world::Boss& boss) {
    const auto secondsLeft = std::lround(std::max(0.0, (boss.patience() - boss.age()).count()));
    for (const world::BossBody& body : boss.bodies()) {
        run_.events.emplace_back(
            Exploded{run_.world.placeOf(body.spot), body.hitbox().radius * 1.8});
    }
    run_.events.emplace_back(BossDefeated{boss.spec().kind});
    results_.push_back(
        {&boss.spec(), true, boss.age(),
         run_.tally.award(ScoreSource::Fights, kBossPoints + kPointsASecondLeft * secondsLeft)});
}

}  // namespace qd::run
