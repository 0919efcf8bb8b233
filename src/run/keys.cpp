// The part of `Run` that follows the keys.
#include <algorithm>
#include <utility>

#include "run/run.hpp"

namespace qd::run {
namespace {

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

}  // namespace

void Run::press(const Input& input) {
    const std::size_t reported = events_.size();
    take(input);
    reviewEvents(reported);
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

}  // namespace qd::run
