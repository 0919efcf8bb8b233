#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include "run/hero/drive.hpp"
#include "typing/figures.hpp"
#include "world/actions/hurt_action.hpp"

namespace qd::run {
namespace {

/// Track laid in super form or a boost is this much longer.
constexpr double kHaste = 1.6;
constexpr Px kSuperMagnet = 330_px;
/// He comes back this far beyond a checkpoint's flag.
constexpr Px kPastTheFlag = 80_px;
/// No rings come for this much pace after a crash. It is time rather than words, so that a fast
/// typist is in danger for as long as a slow one.
constexpr Seconds kRinglessTime{16.0};

constexpr std::size_t kSafeWordsAfterRespawn = 3;

}  // namespace

Run::Run(RunSetup setup, Events& events)
    : run_{std::move(setup), events},
      checkpoint_{.zone = run_.setup.firstZone},
      zone_{run_.setup.firstZone} {
    events.emplace_back(ZoneEntered{run_.setup.zones.at(indexOf(zone_)).name});
    announcePrompts();
}

void Run::step() {
    clock_.tick();
    if (run_.setup.bell && clock_.at(0s) >= *run_.setup.bell) {
        finish(Ending::Bell);
    }
    if (phase_ == Phase::Waiting) {
        return;
    }
    run_.runningTime += kTick;
    advanceMarker(kTick);
    markerSpent_ = 0s;
    calibrate();

    run_.course.rescale(run_.pace.suits(),
                        super_.isOn() || run_.arsenal.isBoosting() ? kHaste : 1.0);
    run_.layAhead();
    moveHero();
    run_.world.step(super_.isOn() ? kSuperMagnet : 0_px, run_.events);
    if (phase_ == Phase::Falling && !run_.world.player.action().stuns) {
        respawn();
    }
    if (phase_ != Phase::Running) {
        return;
    }

    run_.tally.lastStand = run_.tally.lastStand || run_.isOutpaced(clock());
    combat_.step(run_);
    run_.arsenal.step();
    run_.pace.doubleBank(run_.arsenal.isBoosting());
    super_.step(run_);
    emeralds_.step(run_, super_.isOn() || run_.tally.lastStand);
    enterZone();
    if (pending_.empty()) {
        run_.course.dropPassed(run_.world.player.distance());
        if (desk_.refresh(run_, super_)) {
            announcePrompts();
        }
    }
    if (Seconds{paceBySecond_.size()} <= clock()) {
        paceBySecond_.push_back(toWpm(run_.pace.now()));
    }
}

void Run::pause() {
    if (clock_.isRunning() && phase_ != Phase::Over) {
        ++pauses_;
        stopClock();
        phase_ = phase_ == Phase::Running ? Phase::Waiting : phase_;
    }
}

Summary Run::summary() const {
    const Tally& tally = run_.tally;
    return {.figures = figuresOf(run_.matcher.log(),
                                 ending_ == Ending::Bell ? run_.setup.bell : std::nullopt),
            .words = tally.words,
            .crashes = tally.crashes,
            .lives = tally.lives,
            .rings = tally.rings,
            .emeralds = tally.emeralds,
            .score = tally.score,
            .distance = run_.world.player.distance()};
}

RunResult Run::result() const {
    RunResult result{.ending = ending_,
                     .summary = summary(),
                     .keys = run_.matcher.log(),
                     .missedWords = missedWords_,
                     .paceBySecond = paceBySecond_,
                     .lastZone = zone_,
                     .pauses = pauses_};
    result.ghost.reserve(result.keys.size());
    for (const typing::Keystroke& key : result.keys) {
        if (advancesText(key.verdict)) {
            result.ghost.push_back(key.time);
        }
    }
    return result;
}

void Run::stopClock() {
    clock_.stop(run_.matcher.log());
    run_.matcher.rest();
}

void Run::advanceMarker(Seconds sinceTick) {
    const Seconds time = std::max<Seconds>(0s, sinceTick - markerSpent_);
    markerSpent_ += time;
    if (phase_ != Phase::Running || missed_ || super_.isLeaping() || !run_.hasDeadlines()) {
        return;
    }
    run_.pace.advance(time);
    run_.pace.follow(run_.matcher.caret());
    const auto word = run_.course.firstWith(Cue::Waiting);
    if (word && run_.pace.until(run_.stretch(*word).end) <= 0s && !correctPace()) {
        missDeadline(*word);
    }
}

void Run::missDeadline(WordNumber word) {
    run_.course.build(run_.world, word + 1, false);
    world::Enemy* enemy = run_.world.battle.enemyOf(word);
    if (enemy != nullptr && enemy->health <= Hits{}) {
        return;
    }
    if (!super_.isOn()) {
        missed_ = word;
        if (enemy != nullptr) {
            enemy->fate = world::Fate::Striking;
        }
        return;
    }
    // Nothing hurts him in super form: he deals with it himself, and the word stays to be typed.
    run_.pace.refill(run_.matcher.caret());
    run_.arm(word, enemy != nullptr ? enemy->lure() : run_.stretch(word).move);
}

void Run::moveHero() {
    world::Player& player = run_.world.player;
    if (ending_ == Ending::OutOfLives && !player.action().stuns) {
        player.setSpeed({}, {});
        return;
    }
    const world::Contacts contacts = driveHero(
        run_, {.missed = missed_,
               .markerRests = super_.isLeaping() || !run_.pace.isSet() || phase_ != Phase::Running,
               .finishing = ending_ == Ending::FinishLine});
    if (phase_ != Phase::Running) {
        return;
    }
    for (const world::Pickup& pickup : contacts.pickups) {
        const Vec2 place = run_.world.placeOf(pickup.spot, pickup.route);
        if (pickup.powerUp) {
            run_.gainPowerUp(*pickup.powerUp, place);
        } else {
            run_.gainRings(Rings{1}, place);
        }
    }
    for (const world::Landmark& landmark : contacts.landmarks) {
        if (landmark.kind == world::LandmarkKind::Checkpoint) {
            passCheckpoint(landmark.distance);
        }
    }
    if (contacts.crash) {
        crash(*contacts.crash);
    }
}

void Run::passCheckpoint(Px distance) {
    checkpoint_ = {distance, run_.world.track.tileAt(distance + Terrain::kTile).zone};
    // He can be ahead of the caret. If the course is rebuilt, those words lie beyond this flag.
    for (Stretch& stretch : run_.course.words()) {
        if (stretch.takeOff <= distance) {
            stretch.plan.zone = checkpoint_.zone;
            stretch.plan.mark = Mark::None;
        }
    }
    ++checkpoints_;
    run_.events.emplace_back(CheckpointPassed{run_.world.placeOf({distance})});
    desk_.onCheckpoint(run_);
}

void Run::crash(WordNumber word) {
    world::World& world = run_.world;
    Tally& tally = run_.tally;
    Stretch& stretch = run_.stretch(word);
    stretch.crashed = true;
    missed_.reset();
    ++tally.crashes;
    tally.countSlip();
    if (world::Enemy* enemy = world.battle.enemyOf(word)) {
        run_.events.emplace_back(Exploded{world.placeOf(world.player.shoulder()), 30_px});
        enemy->recoil();
    }

    const bool shielded = run_.arsenal.has(PowerUp::Shield) && !tally.lastStand;
    const Rings scattered = shielded ? Rings{} : std::exchange(tally.rings, {});
    run_.arsenal.spend(PowerUp::Shield);
    run_.events.emplace_back(Crashed{world.heroPlace(), scattered, shielded});
    world.beginMove(world::kHurt.from(world.player.distance(), stretch.takeOff, stretch.clearFrom),
                    run_.events);
    run_.pace.refill(run_.matcher.caret());

    if (tally.lastStand || (!shielded && scattered == Rings{} && run_.hasLives())) {
        run_.events.emplace_back(LifeLost{});
        phase_ = Phase::Falling;
        stopClock();
        if (--tally.lives == 0) {
            finish(Ending::OutOfLives);
        }
        return;
    }
    if (!shielded) {
        run_.course.withholdRings(world, stretch.end + run_.pace.now() * kRinglessTime);
    }
    applySteps();
}

void Run::respawn() {
    // Words finished since the crash count, but their hazards are gone with the old course.
    const WordNumber current = run_.matcher.current();
    auto& words = run_.course.words();
    for (WordNumber word = words.first(); words.has(word); ++word) {
        Stretch& stretch = words[word];
        if (word < current + kSafeWordsAfterRespawn) {
            stretch.plan.obstacle = nullptr;
            stretch.plan.enemy = nullptr;
        }
        stretch.cue = stretch.plan.isHazard() ? Cue::Waiting : Cue::None;
        stretch.promised = {};
    }
    phase_ = clock_.isRunning() ? Phase::Running : Phase::Waiting;
    applySteps();
    if (phase_ == Phase::Over) {
        return;
    }
    auto boss = std::move(run_.world.battle.boss());
    run_.world =
        run_.course.restart(checkpoint_.distance, checkpoint_.zone, current, run_.matcher.caret());
    run_.world.landmarks.push_back(
        {world::LandmarkKind::Checkpoint, checkpoint_.distance - kPastTheFlag, true});
    if (boss) {
        boss->step(checkpoint_.distance);
        run_.world.battle.boss() = std::move(boss);
    }
    run_.pace.ease();
    run_.pace.refill(run_.matcher.caret());
    run_.layAhead();
    ++respawns_;
}

void Run::enterZone() {
    const ZoneId under = run_.world.track.tileAt(run_.world.player.distance()).zone;
    if (std::exchange(zone_, under) != under) {
        run_.events.emplace_back(ZoneEntered{run_.setup.zones.at(indexOf(zone_)).name});
    }
}

void Run::finish(Ending ending) {
    if (phase_ == Phase::Over) {
        return;
    }
    phase_ = Phase::Over;
    ending_ = ending;
    missed_.reset();
    clock_.stop({});
    run_.events.emplace_back(RunEnded{summary()});
}

}  // namespace qd::run
