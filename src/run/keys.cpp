// The half of `Run` that follows the keys.
#include <algorithm>
#include <utility>

#include "run/run.hpp"
#include "typing/figures.hpp"

namespace qd::run {
namespace {

/// A first run takes its pace from this many words, or from what it has after this long.
constexpr WordNumber kCalibrationWords{4};
constexpr Seconds kCalibrationTime{12.0};
/// Early in a run, typing below this share of the speed that the pace suits sets the pace afresh.
constexpr double kFarSlower = 0.65;
constexpr Seconds kTimeToCorrectPace{30.0};

bool isRightLetter(const typing::Step& step) {
    return std::holds_alternative<typing::LetterTyped>(step) ||
           std::holds_alternative<typing::SideKeyTyped>(step);
}

/// A letter that the phrase shares with the ribbon's word decides nothing yet.
bool mayBeSuperPhrase(const typing::Matcher& matcher) {
    return std::ranges::any_of(matcher.liveOffers(), [](const typing::LiveOffer& live) {
        return live.offer == typing::Offer::Super && live.typed > 0;
    });
}

void claimPrize(RunState& run, WordNumber word) {
    const Stretch& stretch = run.stretch(word);
    run.tally.award(stretch.plan.obstacle->points);
    if (stretch.plan.obstacle->prize == world::Prize::Fuel) {
        run.arsenal.addTank();
    } else if (stretch.plan.powerUp) {
        run.gainPowerUp(*stretch.plan.powerUp,
                        run.world.placeOf({stretch.move.peak, 40_px}, run.world.heroRoute()));
    }
}

}  // namespace

void Run::press(const Input& input) {
    if (run_.setup.bell && clock_.at(input.sinceTick) > *run_.setup.bell) {
        finish(Ending::Bell);
    }
    if (phase_ == Phase::Over) {
        return;
    }
    typing::Matcher& matcher = run_.matcher;
    // A deadline that falls between the last tick and this key has been missed.
    advanceMarker(input.sinceTick);
    if (const auto* typed = std::get_if<Typed>(&input.stroke)) {
        follow(matcher.press(typed->character, clock_.at(input.sinceTick)), input.sinceTick);
    } else if (isKey(input.stroke, Command::Enter)) {
        follow(matcher.enter(clock_.at(input.sinceTick)), input.sinceTick);
    } else if (isKey(input.stroke, Command::Backspace)) {
        matcher.backspace();
    } else if (isKey(input.stroke, Command::TakeBackWord)) {
        matcher.takeBackWord();
    }
    if (phase_ != Phase::Over) {
        announcePrompts();
    }
}

void Run::follow(const typing::Steps& steps, Seconds sinceTick) {
    if (steps.empty()) {
        return;
    }
    if (std::ranges::any_of(steps, isRightLetter)) {
        clock_.start(sinceTick);
        phase_ = phase_ == Phase::Waiting ? Phase::Running : phase_;
    }
    if (run_.matcher.showsSlip()) {
        run_.events.emplace_back(KeyWrong{});
    } else {
        run_.events.emplace_back(KeyRight{});
    }
    pending_.insert(pending_.end(), steps.begin(), steps.end());
    run_.layAhead();
    applySteps();
}

void Run::applySteps() {
    if (missed_ || phase_ == Phase::Falling) {
        return;
    }
    for (const typing::Step& step : std::exchange(pending_, {})) {
        std::visit([this](const auto& one) { apply(one); }, step);
    }
    calibrate();
    run_.pace.follow(run_.matcher.caret());
    run_.layAhead();
    desk_.refresh(run_, super_);
    if (run_.matcher.atEnd()) {
        finish(Ending::FinishLine);
    }
}

void Run::apply(const typing::LetterTyped& letter) {
    run_.stride.noteTyped(Chars{1.0});
    if (super_.isLeaping() && !mayBeSuperPhrase(run_.matcher)) {
        super_.forgoLeap(run_);
    }
    combat_.onLetter(run_, letter);
    run_.arsenal.wearByALetter();
}

void Run::apply(const typing::SpaceTyped& /*space*/) {
    run_.stride.noteTyped(Chars{1.0});
}

void Run::apply(const typing::WordTyped& word) {
    Stretch& stretch = run_.stretch(word.word);
    stretch.typed = true;
    combat_.onWord(run_, word);
    const bool armsObstacle = stretch.cue == Cue::Waiting && stretch.plan.obstacle != nullptr;
    if (armsObstacle) {
        run_.arm(word.word, stretch.move);
    }
    run_.tally.countWord(word.text.size(), word.clean, run_.events);
    run_.events.emplace_back(WordDone{.text = toUtf8(word.text),
                                      .action = stretch.cue == Cue::Armed
                                                    ? std::optional{stretch.move.action->kind}
                                                    : std::nullopt,
                                      .clean = word.clean,
                                      .streak = run_.tally.streak});
    emeralds_.onWord(run_, word);
    if (armsObstacle) {
        claimPrize(run_, word.word);
        if (stretch.move.action->canBeSuperLeap) {
            super_.onJumpArmed(run_, word.word);
        }
    }
    if (!word.clean || stretch.crashed) {
        run_.planner.source().miss(word.text);
        if (std::ranges::count(missedWords_, word.text) == 0) {
            missedWords_.push_back(word.text);
        }
    }
}

void Run::apply(const typing::CharSkipped& /*skipped*/) {
    run_.stride.noteTyped(Chars{1.0});
    run_.pace.shift(Chars{1.0});
}

void Run::apply(const typing::SideKeyTyped& key) {
    run_.pace.shift(Chars{key.fresh ? -1.0 : 0.0});
}

void Run::apply(const typing::SideWordTyped& word) {
    run_.pace.shift(-word.rewound);
    run_.tally.countWord(word.text.size(), true, run_.events);
    run_.events.emplace_back(
        WordDone{.text = toUtf8(word.text), .clean = true, .streak = run_.tally.streak});
    switch (word.offer) {
        case typing::Offer::Super:
            super_.onPhrase(run_);
            break;
        case typing::Offer::Fork:
            desk_.takeFork(run_);
            break;
        case typing::Offer::Prism:
            desk_.takePrism();
            prismRequested_ = true;
            stopClock();
            phase_ = Phase::Waiting;
            // Coming back cold from a puzzle must not cost a crash.
            run_.pace.refill(run_.matcher.caret());
            break;
        case typing::Offer::Boost:
            run_.arsenal.boost();
            run_.pace.doubleBank(true);
            run_.events.emplace_back(BoostBegan{});
            break;
        case typing::Offer::Bomb:
            combat_.bomb(run_);
            break;
    }
}

void Run::apply(const typing::Slipped& slip) {
    if (slip.startsBurst) {
        run_.tally.countSlip();
    }
    if (slip.word) {
        emeralds_.onSlip(run_, *slip.word);
    }
}

void Run::calibrate() {
    if (run_.pace.isSet() ||
        (run_.matcher.current() < kCalibrationWords && clock() < kCalibrationTime)) {
        return;
    }
    const typing::KeyLog& log = run_.matcher.log();
    const auto took = std::max<Seconds>({clock(), log.back().time, kTick});
    // The first key starts the clock, and so took no time.
    suitPaceTo((run_.matcher.advanced() - Chars{1.0}) / took);
}

void Run::suitPaceTo(CharRate typing) {
    run_.pace.calibrate(toWpm(typing), run_.matcher.caret());
    run_.stride.assume(run_.pace.suits());
}

// The pace came from earlier runs, which may have been of easier words or by someone else.
bool Run::correctPace() {
    if (run_.setup.pace || run_.setup.fixedPace || clock() > kTimeToCorrectPace) {
        return false;
    }
    const std::optional<CharRate> typing = speedBetweenStalls(run_.matcher.log());
    if (!typing || std::max(*typing, toCharRate(kSlowestPaced)) >= run_.pace.suits() * kFarSlower) {
        return false;
    }
    suitPaceTo(*typing);
    return true;
}

void Run::returnFromPrism(bool won) {
    if (won && run_.tally.emeralds < kAllEmeralds) {
        EmeraldHunt::win(run_, run_.world.heroPlace());
    } else if (won) {
        run_.tally.gainLife(run_.events);
    }
    // The stage has announced prompts of its own meanwhile.
    prompts_.clear();
    announcePrompts();
}

void Run::announcePrompts() {
    const typing::Matcher& matcher = run_.matcher;
    std::vector<std::string> prompts;
    if (!matcher.atEnd()) {
        prompts.push_back(
            toUtf8(TextView{matcher.words()[matcher.current()]}.substr(matcher.typed())));
    }
    for (const typing::LiveOffer& offer : matcher.liveOffers()) {
        prompts.push_back(toUtf8(offer.text.substr(offer.typed)));
    }
    if (prompts != prompts_) {
        prompts_ = prompts;
        run_.events.emplace_back(PromptsChanged{std::move(prompts)});
    }
}

}  // namespace qd::run
