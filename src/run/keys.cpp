// The part of `Run` that follows the keys.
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

/// What remains to be typed of each live word, the ribbon's first.
std::vector<std::string> promptsOf(const typing::Matcher& matcher) {
    std::vector<std::string> prompts;
    if (!matcher.atEnd()) {
        prompts.push_back(toUtf8(matcher.rest()));
        if (const TextView other = matcher.otherOf(matcher.current()); !other.empty()) {
            prompts.push_back(toUtf8(other));
        }
    }
    for (const typing::LiveOffer& offer : matcher.liveOffers()) {
        prompts.push_back(toUtf8(offer.text.substr(offer.typed)));
    }
    return prompts;
}

}  // namespace

void Run::press(const Input& input) {
    const std::size_t reported = events_.size();
    take(input);
    countFeats(reported);
}

void Run::take(const Input& input) {
    if (setup_.bell && clock_.at(input.sinceTick) > *setup_.bell) {
        finish(Ending::Bell);
    }
    if (phase_ == Phase::Over) {
        return;
    }
    // A deadline that falls between the last tick and this key has been missed.
    advanceMarker(input.sinceTick);
    if (const auto* typed = std::get_if<Typed>(&input.stroke)) {
        follow(matcher_.press(typed->character, clock_.at(input.sinceTick)), input.sinceTick);
    } else if (isKey(input.stroke, Command::Enter)) {
        follow(matcher_.enter(clock_.at(input.sinceTick)), input.sinceTick);
    } else if (isKey(input.stroke, Command::Backspace)) {
        matcher_.backspace();
    } else if (isKey(input.stroke, Command::TakeBackWord)) {
        matcher_.takeBackWord();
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
    if (matcher_.showsSlip()) {
        events_.emplace_back(KeyWrong{});
    } else {
        events_.emplace_back(KeyRight{});
    }
    pending_.insert(pending_.end(), steps.begin(), steps.end());
    layAhead();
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
    followRush();
    pace_.follow(matcher_.caret());
    layAhead();
    sideWords_.refresh(matcher_);
    if (matcher_.atEnd()) {
        setPieces_.onFinish();
        finish(Ending::FinishLine);
    }
}

void Run::followRush() {
    const bool wasOn = rush_.stage() == Rush::Stage::On;
    if (rush_.follow({matcher_.current(), matcher_.caret(), ownSpeed(), clock()})) {
        hand_.play(Trigger::RushCleared);
    } else if (!wasOn && rush_.stage() == Rush::Stage::On) {
        hand_.play(Trigger::RushBegan);
    }
}

void Run::noteKey() {
    rhythm_.noteKey(matcher_.log().back().time);
    choices_.onKey();
}

void Run::apply(const typing::LetterTyped& letter) {
    noteKey();
    stride_.noteTyped(Chars{1.0});
    if (super_.isLeaping() && !mayBeSuperPhrase(matcher_)) {
        super_.forgoLeap();
    }
    combat_.onLetter(letter);
    arsenal_.wearByALetter();
    if (SetPieceRule* rule = setPieces_.of(letter.word)) {
        rule->onLetter(letter);
    }
}

void Run::apply(const typing::SpaceTyped& /*space*/) {
    noteKey();
    stride_.noteTyped(Chars{1.0});
}

std::optional<Grade> Run::gradeOf(const typing::WordTyped& word, const WordRhythm& rhythm) {
    const Stretch& stretch = course_[word.word];
    if (!stretch.plan.isHazard()) {
        return std::nullopt;
    }
    std::optional<Seconds> timeLeft;
    if (setup_.hasDeadlines() && pace_.isSet()) {
        timeLeft = stretch.reprieved ? 0s : pace_.until(stretch.end);
    }
    return grader_.grade(word.clean && !stretch.crashed, rhythm.speed, stride_.usualRate(),
                         timeLeft);
}

void Run::apply(const typing::WordTyped& word) {
    Stretch& stretch = course_[word.word];
    stretch.typed = true;
    const WordRhythm rhythm = rhythm_.finishWord();
    stretch.grade = gradeOf(word, rhythm);
    combat_.onWord(word);
    const bool armsObstacle = stretch.cue == Cue::Waiting && stretch.plan.obstacle != nullptr;
    if (armsObstacle) {
        stretch.arm(stretch.move, world_.time);
    }
    stretch.move.grade = stretch.grade.value_or(Grade::Good);

    const WordFacts facts{word,          stretch.plan,    rhythm,
                          stretch.grade, grader_.chain(), matcher_.caret()};
    hand_.play(Trigger::Word, &facts);
    tally_.countWord(word.text.size(), word.clean, events_);
    if (stretch.grade) {
        tally_.award(ScoreSource::Moves,
                     grader_.bonusFor(*stretch.grade) +
                         (armsObstacle ? stretch.plan.obstacle->points : Points{}));
    }
    hand_.settle();
    const auto action =
        stretch.cue == Cue::Armed ? std::optional{stretch.move.action->kind} : std::nullopt;
    events_.emplace_back(WordDone{toUtf8(word.text), action, word.clean, tally_.streak,
                                  stretch.grade, grader_.chain()});

    if (choices_.onWord(word, pace_.suits(), clock())) {
        hand_.play(Trigger::DareWon);
        choices_.payDare(pace_.suits());
        hand_.settle();
    }
    if (SetPieceRule* rule = setPieces_.of(word.word)) {
        rule->onWord(word);
        if (rule->takePuzzleRequest()) {
            askForPrism();
            door_ = rule;
        }
    }
    dealer_.onWord(clock());
    super_.onWord(word, stride_.usualRate());
    if (emeralds_.onWord(word, world_.time, events_)) {
        tally_.winEmerald(world_.placeOf(stretch.emeraldSpot(), world_.heroRoute()), events_);
    }
    if (armsObstacle) {
        super_.onMoveArmed(word.word, setup_.vocabulary->sideWords.super, stride_.usualRate());
    }
    if (!word.clean || stretch.crashed) {
        planner_->onMiss(word.text);
        if (everMissed_.insert(word.text).second) {
            missedWords_.push_back(word.text);
        }
    }
}

void Run::apply(const typing::CharSkipped& /*skipped*/) {
    stride_.noteTyped(Chars{1.0});
    pace_.shift(Chars{1.0});
}

void Run::apply(const typing::SideKeyTyped& key) {
    noteKey();
    pace_.shift(Chars{key.fresh ? -1.0 : 0.0});
}

void Run::apply(const typing::SideWordTyped& word) {
    pace_.shift(-word.rewound);
    tally_.countWord(word.text.size(), true, events_);
    events_.emplace_back(
        WordDone{.text = toUtf8(word.text), .clean = true, .streak = tally_.streak});
    rhythm_.finishWord();
    takeOffer(word.offer);
}

void Run::takeOffer(typing::Offer offer) {
    switch (offer) {
        case typing::Offer::Super:
            super_.onPhrase();
            break;
        case typing::Offer::Fork:
            if (const auto fork = sideWords_.fork()) {
                sideWords_.takeFork();
                choices_.takeDare(*fork, matcher_.current(), stride_.usualRate(), clock());
            }
            break;
        case typing::Offer::Prism:
            sideWords_.takePrism();
            askForPrism();
            break;
        case typing::Offer::Boost:
            arsenal_.boost();
            pace_.doubleBank(true);
            events_.emplace_back(BoostBegan{});
            break;
        case typing::Offer::Bomb:
            combat_.bomb(matcher_.current());
            break;
        default:
            if (const auto body = placeAmong(typing::kTargetOffers, offer)) {
                boss_.onTarget(*body, matcher_.current());
            } else if (const CardSpec* card =
                           dealer_.take(*placeAmong(typing::kCardOffers, offer))) {
                hand_.take(*card);
                pace_.refill(matcher_.caret());
            }
            break;
    }
}

void Run::apply(const typing::Slipped& slip) {
    boss_.onWrongKey();
    if (slip.startsBurst && !hand_.forgives(Trigger::Slip)) {
        tally_.countSlip();
        hand_.play(Trigger::Slip);
        choices_.onSlip();
        boss_.onSlip();
        if (SetPieceRule* rule = setPieces_.of(slip.word.value_or(matcher_.current()))) {
            rule->onSlip();
        }
    }
    if (slip.word) {
        emeralds_.onSlip(*slip.word, world_.time, events_);
    }
}

void Run::apply(const typing::PairSwapped& swap) {
    course_.respell(swap.word, swap.text);
}

void Run::calibrate() {
    if (pace_.isSet() || (matcher_.current() < kCalibrationWords && clock() < kCalibrationTime)) {
        return;
    }
    const typing::KeyLog& log = matcher_.log();
    const auto took = std::max<Seconds>({clock(), log.back().time, kTick});
    // The first key starts the clock, and so took no time.
    suitPaceTo((matcher_.advanced() - Chars{1.0}) / took);
}

void Run::suitPaceTo(CharRate typing) {
    pace_.calibrate(toWpm(typing), matcher_.caret());
    stride_.assume(pace_.suits());
}

// The pace came from earlier runs, which may have been of easier words or by someone else.
bool Run::correctPace() {
    if (setup_.pace || setup_.fixedPace || clock() > kTimeToCorrectPace) {
        return false;
    }
    const std::optional<CharRate> typing = speedBetweenStalls(matcher_.log());
    if (!typing || std::max(*typing, toCharRate(kSlowestPaced)) >= pace_.suits() * kFarSlower) {
        return false;
    }
    suitPaceTo(*typing);
    return true;
}

void Run::askForPrism() {
    prismRequested_ = true;
    door_ = nullptr;
    stopClock();
    phase_ = Phase::Waiting;
    // Coming back cold from a puzzle must not cost a crash.
    pace_.refill(matcher_.caret());
}

void Run::returnFromPrism(bool won) {
    const std::size_t reported = events_.size();
    if (isAtDoor()) {
        door_->onPuzzleLeft(won);
    } else if (won && tally_.emeralds < kAllEmeralds) {
        tally_.winEmerald(world_.heroPlace(), events_);
    } else if (won) {
        tally_.gainLife(events_);
    }
    if (won && setup_.rules.extras && !isAtDoor()) {
        offerCards(Dealer::kCardsInOffer);
        sideWords_.refresh(matcher_);
    }
    // The stage has announced prompts of its own meanwhile.
    prompts_.clear();
    announcePrompts();
    countFeats(reported);
}

void Run::announcePrompts() {
    if (auto prompts = promptsOf(matcher_); prompts != prompts_) {
        prompts_ = prompts;
        events_.emplace_back(PromptsChanged{std::move(prompts)});
    }
}

}  // namespace qd::run
