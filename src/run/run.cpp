#include "run/run.hpp"

#include <algorithm>
#include <utility>

#include "run/hero/drive.hpp"
#include "run/stakes.hpp"

namespace qd::run {
namespace {

/// Track laid in super form or a boost is this much longer.
constexpr double kHaste = 1.6;
constexpr Px kSuperMagnet = 330_px;
constexpr Px kCardMagnet = 620_px;
/// With cards on offer, a player who has let the time of so many keys pass is reading them.
constexpr double kKeysOfHesitation = 2.0;
/// The daily course is planned for this typist, whoever runs it.
constexpr Wpm kDailyTypist = 45_wpm;
/// At 12 wpm, the rest are won before the word that is planned now is typed.
constexpr int kEmeraldsNearSuper = 4;

bool isOfTheCourse(const Event& event) {
    return std::holds_alternative<RingTaken>(event) || std::holds_alternative<ComboRose>(event) ||
           std::holds_alternative<BestScorePassed>(event) ||
           std::holds_alternative<LifeGained>(event);
}

}  // namespace

Run::Run(RunSetup setup, Events& events) : setup_{std::move(setup)}, events_{events} {
    setStakes();
    layAhead();
    events.emplace_back(ZoneEntered{setup_.zones.at(indexOf(zone_)).name});
    announcePrompts();
}

void Run::step() {
    const std::size_t reported = events_.size();
    tick();
    reviewEvents(reported);
}

void Run::reviewEvents(std::size_t reported) {
    feats_.count(std::span{events_}.subspan(reported), tally_, clock());
    if (setup_.quiet) {
        events_.erase(std::remove_if(events_.begin() + static_cast<std::ptrdiff_t>(reported),
                                     events_.end(), isOfTheCourse),
                      events_.end());
    }
}

void Run::tick() {
    clock_.tick();
    if (setup_.bell && clock_.at(0s) >= *setup_.bell) {
        finish(Ending::Bell);
    }
    if (phase_ == Phase::Waiting) {
        return;
    }
    world_.time += kTick;
    advanceMarker(kTick);
    markerSpent_ = 0s;
    calibrate();

    course_.rescale(pace_.suits(), super_.isOn() || arsenal_.isBoosting() ? kHaste : 1.0);
    layAhead();
    moveHero();
    const Px magnet = super_.isOn() ? kSuperMagnet : 0_px;
    world_.step(hand_.pullsRings() ? kCardMagnet : magnet, events_);
    if (phase_ == Phase::Falling && !world_.player.action().stuns) {
        respawn();
    }
    if (phase_ != Phase::Running) {
        return;
    }

    if (setup_.hasLives() && pace_.isOutOfReach(matcher_.advanced() / std::max(clock(), kTick))) {
        tally_.lastStand = true;
    }
    setStakes();
    combat_.step();
    stepBossAndCards();
    if (setup_.bestScore && tally_.score > *setup_.bestScore && !std::exchange(passedBest_, true)) {
        events_.emplace_back(BestScorePassed{});
    }
    choices_.step(clock());
    hand_.step();
    setPieces_.step(clock(), ownSpeed(), !markerRests());
    arsenal_.step();
    pace_.doubleBank(arsenal_.isBoosting());
    super_.step();
    if (tally_.emeralds == kAllEmeralds) {
        emeralds_.callOff();
    } else if (setup_.rules.emeralds && !super_.isOn() && !tally_.lastStand) {
        emeralds_.pick(matcher_, stride_.usualRate(), world_.time);
    }
    enterZone();
    if (pending_.empty()) {
        course_.dropPassed(world_.player.distance());
        if (sideWords_.refresh(matcher_)) {
            announcePrompts();
        }
    }
    if (Seconds{paceBySecond_.size()} <= clock()) {
        paceBySecond_.push_back(toWpm(pace_.now()));
    }
}

void Run::pause() {
    if (clock_.isRunning() && phase_ != Phase::Over) {
        ++pauses_;
        stopClock();
        phase_ = phase_ == Phase::Running ? Phase::Waiting : phase_;
    }
}

std::optional<std::size_t> Run::wordsInSight() const {
    if (choices_.isInForce(Dare::Fog)) {
        return 0;
    }
    if (const auto words = setPieces_.wordsInSight()) {
        return words;
    }
    return hand_.has(Effect::Veil) ? std::optional<std::size_t>{1} : std::nullopt;
}

const ActPart* Run::part() const {
    const WordNumber word = matcher_.current();
    return course_.words().has(word) ? course_[word].plan.part : nullptr;
}

bool Run::markerRests() const {
    const bool inStory = part() != nullptr && part()->line.section == Section::Story;
    return super_.isLeaping() || dealer_.isOffering() || inStory;
}

Outlook Run::outlook() const {
    const bool personal = !setup_.rules.sameForEveryone;
    const CharRate fixed = personal ? pace_.suits() : toCharRate(kDailyTypist);
    return {.speed = setup_.adapts() ? stride_.usualRate() : fixed,
            .wantsJumps = !setup_.rules.writesSuper && tally_.emeralds >= kEmeraldsNearSuper,
            .wantsSuper = personal && super_.wantsPhraseWritten(),
            .wantsOrnaments = hand_.has(Effect::Ornament),
            .rushLength = hand_.factorOf(Effect::ScaleRush)};
}

void Run::setStakes() {
    tally_.stakes = stakesOf(setup_, {.pace = pace_.steady(),
                                      .ownSpeed = ownSpeed(),
                                      .lasted = clock(),
                                      .inRush = rush_.stage() == Rush::Stage::On,
                                      .lastStand = tally_.lastStand});
}

void Run::stepBossAndCards() {
    if (boss_.step(matcher_.current(), ownSpeed())) {
        if (setup_.adapts()) {
            planner_->onBossGone();
        }
        offerCards(Dealer::kCardsInOffer - (boss_.results().back().won ? 0 : 1));
    }
    if (dealer_.isOffering() &&
        clock() > matcher_.log().back().time + Chars{kKeysOfHesitation} / stride_.usualRate()) {
        clock_.stop(matcher_.log());
    }
}

void Run::layAhead() {
    const WordNumber current = matcher_.current();
    const auto wantsWords = [&] {
        return !planner_->exhausted() &&
               (course_.needsWords() || course_.words().pastLast() < current + setup_.wordsAhead);
    };
    do {
        while (wantsWords()) {
            PlannedWord word = planner_->next(outlook());
            boss_.disarm(word);
            if (word.superPhrase) {
                super_.onPhraseWritten();
            }
            matcher_.append(word.text, word.pair ? word.pair->upper : Text{});
            course_.append(std::move(word));
        }
        // An enemy must be there to be shot at from its word's first letter.
        const bool fights = !matcher_.atEnd() && course_[current].plan.enemy != nullptr;
        course_.build(world_, current + (fights ? 1 : 0), planner_->exhausted());
    } while (wantsWords());
}

void Run::stopClock() {
    clock_.stop(matcher_.log());
    matcher_.rest();
}

void Run::moveHero() {
    world::Player& player = world_.player;
    if (ending_ == Ending::OutOfLives && !player.action().stuns) {
        player.setSpeed({}, {});
        return;
    }
    chooseSpeed(world_, stride_, course_, pace_,
                {.caret = matcher_.caret(),
                 .hasDeadlines = setup_.hasDeadlines(),
                 .missed = missed_,
                 .markerRests = markerRests() || !pace_.isSet() || phase_ != Phase::Running,
                 .finishing = ending_ == Ending::FinishLine,
                 .runIn = runIn_});
    const world::Contacts contacts = driveHero(world_, course_, missed_, events_);
    if (phase_ != Phase::Running) {
        return;
    }
    for (const world::Pickup& pickup : contacts.pickups) {
        tally_.takeRing(world_.placeOf(pickup.spot, pickup.route), arsenal_.isBoosting(), events_);
    }
    for (const Px checkpoint : contacts.checkpoints) {
        passCheckpoint(checkpoint);
    }
    if (contacts.crash) {
        crash(*contacts.crash);
    }
}

void Run::enterZone() {
    const ZoneId under = world_.track.tileAt(world_.player.distance()).zone;
    if (std::exchange(zone_, under) != under) {
        hand_.enterZone();
        events_.emplace_back(ZoneEntered{setup_.zones.at(indexOf(zone_)).name});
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
    events_.emplace_back(RunEnded{summary()});
}

}  // namespace qd::run
