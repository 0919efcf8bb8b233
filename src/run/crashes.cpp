// The part of `Run` that follows a deadline to a crash, a lost life and a checkpoint.
#include <algorithm>
#include <utility>

#include "run/run.hpp"
#include "world/actions/hurt_action.hpp"

namespace qd::run {
namespace {

/// He comes back this far beyond a checkpoint's flag.
constexpr Px kPastTheFlag = 80_px;
/// No rings come for this much pace after a crash. It is time rather than words, so that a fast
/// typist is in danger for as long as a slow one.
constexpr Seconds kRinglessTime{16.0};
constexpr std::size_t kSafeWordsAfterRespawn = 3;

}  // namespace

void Run::advanceMarker(Seconds sinceTick) {
    const Seconds time = std::max<Seconds>(0s, sinceTick - markerSpent_);
    markerSpent_ += time;
    if (phase_ != Phase::Running || missed_ || markerRests() || !setup_.hasDeadlines()) {
        return;
    }
    pace_.advance(time);
    pace_.follow(matcher_.caret());
    const auto word = course_.firstWith(Cue::Waiting);
    if (word && pace_.until(course_[*word].end) <= 0s && !correctPace()) {
        missDeadline(*word);
    }
}

void Run::missDeadline(WordNumber word) {
    course_.build(world_, word + 1, false);
    world::Enemy* enemy = world_.battle.enemyOf(word);
    if (enemy != nullptr && enemy->health <= Hits{}) {
        return;
    }
    if (!super_.isOn() && hand_.forgives(Trigger::Crash)) {
        course_[word].reprieved = true;
        pace_.refill(matcher_.caret());
        return;
    }
    if (!super_.isOn()) {
        missed_ = word;
        crashWord_ = course_[word].plan.text;
        if (enemy != nullptr) {
            enemy->fate = world::Fate::Striking;
        }
        return;
    }
    // Nothing hurts him in super form: he deals with it himself, and the word stays to be typed.
    pace_.refill(matcher_.caret());
    course_[word].arm(enemy != nullptr ? enemy->lure() : course_[word].move, world_.time);
}

void Run::passCheckpoint(Px distance) {
    checkpoint_ = {distance, world_.track.tileAt(distance + Terrain::kTile).zone};
    // He can be ahead of the caret. If the course is rebuilt, those words lie beyond this flag.
    for (Stretch& stretch : course_.words()) {
        if (stretch.takeOff <= distance) {
            stretch.plan.zone = checkpoint_.zone;
            // A dare ends with its last word, which may yet be to type.
            stretch.plan.mark =
                stretch.plan.mark == Mark::ForkCloses ? Mark::ForkCloses : Mark::None;
        }
    }
    ++checkpoints_;
    events_.emplace_back(CheckpointPassed{world_.placeOf({distance})});
    sideWords_.onCheckpoint(tally_.rings, stride_.usualRate());
}

void Run::crash(WordNumber word) {
    Stretch& stretch = course_[word];
    stretch.crashed = true;
    missed_.reset();
    ++tally_.crashes;
    tally_.countSlip();
    rush_.onCrash();
    choices_.onCrash();
    if (SetPieceRule* rule = setPieces_.of(word)) {
        rule->onCrash();
    }
    if (world::Enemy* enemy = world_.battle.enemyOf(word)) {
        events_.emplace_back(Exploded{world_.placeOf(world_.player.shoulder()), 30_px});
        enemy->recoil();
    }

    const bool shielded = arsenal_.has(PowerUp::Shield) && !tally_.lastStand;
    const Rings scattered = shielded ? Rings{} : std::exchange(tally_.rings, {});
    tally_.carries = shielded ? tally_.carries : 0;
    arsenal_.spend(PowerUp::Shield);
    events_.emplace_back(Crashed{world_.heroPlace(), scattered, shielded});
    world_.beginMove(
        world::kHurt.from(world_.player.distance(), stretch.takeOff, stretch.clearFrom), events_);
    pace_.refill(matcher_.caret());

    if (tally_.lastStand ||
        (!shielded && scattered == Rings{} && setup_.hasLives() && !rush_.sparesLives())) {
        events_.emplace_back(LifeLost{});
        phase_ = Phase::Falling;
        stopClock();
        if (--tally_.lives == 0) {
            finish(Ending::OutOfLives);
        }
        return;
    }
    if (!shielded) {
        course_.withholdRings(world_, stretch.end + pace_.steady() * kRinglessTime);
    }
    applySteps();
}

void Run::respawn() {
    // Words finished since the crash count, but their hazards are gone with the old course.
    const WordNumber current = matcher_.current();
    rush_.callOff(current);
    auto& words = course_.words();
    for (WordNumber word = words.first(); words.has(word); ++word) {
        Stretch& stretch = words[word];
        if (word < current + kSafeWordsAfterRespawn) {
            stretch.plan.unbind();
        }
        stretch.cue = stretch.plan.isHazard() ? Cue::Waiting : Cue::None;
        stretch.promised = {};
    }
    phase_ = clock_.isRunning() ? Phase::Running : Phase::Waiting;
    applySteps();
    if (phase_ == Phase::Over) {
        return;
    }
    world::World old = std::exchange(
        world_, course_.restart(checkpoint_.distance, checkpoint_.zone, current, matcher_.caret()));
    world_.time = old.time;
    world_.landmarks.push_back(
        {world::LandmarkKind::Checkpoint, checkpoint_.distance - kPastTheFlag, true});
    if (auto& boss = old.battle.boss()) {
        boss->step(checkpoint_.distance);
        world_.battle.boss() = std::move(boss);
    }
    pace_.ease();
    pace_.refill(matcher_.caret());
    layAhead();
    ++respawns_;
}

}  // namespace qd::run
