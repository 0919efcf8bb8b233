#include "run/hero/super_form.hpp"

#include <algorithm>

#include "world/actions/transform_action.hpp"

namespace qd::run {
namespace {

constexpr Px kLeapApex = 250_px;
constexpr Seconds kLeapRest{15.0};
/// The rise allows for noticing the phrase, and for typing it somewhat slower than usual.
constexpr Seconds kReaction{1.0};
constexpr double kPhraseSlack = 1.3;
constexpr Seconds kDrainEvery{0.4};
/// Even with no rings, which a crash may have taken since the phrase was written.
constexpr Seconds kShortestSuper{8.0};
/// A clean word gives back this share of the time that it took.
constexpr double kCleanWordShare = 0.25;

}  // namespace

void SuperForm::onMoveArmed(WordNumber word, const Text& phrase, CharRate typing) {
    world::Move& move = run_.course[word].move;
    const bool isWritten =
        run_.course.words().has(word + 1) && run_.course[word + 1].plan.superPhrase;
    const bool isOffered = wouldLeap() && !run_.matcher.atEnd() &&
                           run_.matcher.current() == word + 1 && run_.matcher.typed() == 0 &&
                           !run_.matcher.offers().clashes(phrase, run_.matcher.words()[word + 1]);
    if (!move.action->canBeSuperLeap || !(isOffered || (isWritten && isEarned()))) {
        return;
    }
    // With a space before it and one inside it.
    const Chars keys{static_cast<double>(phrase.size() + 2)};
    move.slowRise = kReaction + keys / typing * kPhraseSlack;
    move.apex = std::max(move.apex, kLeapApex);
    if (!isWritten) {
        leap_ = {.word = word, .move = move};
    }
}

void SuperForm::forgoLeap() {
    if (!leap_ || leap_->phraseTyped) {
        return;
    }
    if (run_.course.words().has(leap_->word)) {
        run_.course[leap_->word].move.slowRise = 0s;
    }
    run_.world.player.hurryRise();
    leap_.reset();
    untilLeap_ = kLeapRest;
}

void SuperForm::onPhrase() {
    if (isEarned() && run_.world.player.isRising()) {
        transform();
    } else if (leap_) {
        leap_->phraseTyped = true;
    }
}

void SuperForm::onWord(const typing::WordTyped& word, CharRate typing) {
    if (isOn() && word.clean) {
        const Seconds more =
            Chars{static_cast<double>(word.text.size() + 1)} / typing * kCleanWordShare;
        left_ = std::min(kLongest, left_ + more);
        untilDrain_ += more;
    }
    if (run_.course[word.word].plan.superPhrase) {
        written_ = false;
        if (isEarned()) {
            transform();
        }
    }
}

void SuperForm::step() {
    untilLeap_ -= kTick;
    const Px hero = run_.world.player.distance();
    if (leap_ && leap_->phraseTyped && hero > mix(leap_->move.from, leap_->move.peak, 0.3)) {
        transform();
    } else if (leap_ && (hero >= leap_->move.peak || !isEarned())) {
        leap_->phraseTyped = false;
        forgoLeap();
    }
    if (!isOn()) {
        return;
    }
    left_ -= kTick;
    age_ += kTick;
    untilDrain_ -= kTick;
    if (untilDrain_ <= 0s) {
        untilDrain_ += kDrainEvery;
        run_.tally.rings = std::max(Rings{}, run_.tally.rings - Rings{1});
    }
    if (left_ <= 0s || (run_.tally.rings == Rings{} && age_ >= kShortestSuper)) {
        left_ = 0s;
        run_.tally.doubled = false;
        run_.pace.refill(run_.matcher.caret());
        run_.events.emplace_back(SuperEnded{});
    }
}

void SuperForm::bestow() {
    if (!isOn()) {
        transform();
    }
}

void SuperForm::feed(double share) {
    // It is `step` that ends it.
    left_ = std::max(kTick / 2.0, kLongest * share);
    age_ = kShortestSuper - left_;
    untilDrain_ = kDrainEvery;
}

double SuperForm::shareLeft() const {
    return std::min(left_, std::max(kDrainEvery * run_.tally.rings.value, kShortestSuper - age_)) /
           kLongest;
}

bool SuperForm::isEarned() const {
    return !isOn() && run_.tally.emeralds == kAllEmeralds &&
           (reserved_ || run_.tally.rings >= Tally::kRingsForSuper);
}

bool SuperForm::takesPhrase() const {
    return isEarned() && (leap_ ? !leap_->phraseTyped : run_.world.player.isRising());
}

std::optional<double> SuperForm::riseLeft() const {
    if (!leap_) {
        return std::nullopt;
    }
    const world::Body& body = run_.world.player.body();
    return body.move.slowRise > 0s ? std::max(0.0, 1.0 - body.elapsed / body.move.slowRise) : 1.0;
}

void SuperForm::transform() {
    leap_.reset();
    reserved_ = false;
    age_ = 0s;
    left_ = kLongest;
    untilDrain_ = kDrainEvery;
    run_.tally.emeralds = 0;
    run_.tally.doubled = true;
    if (run_.world.player.action().soars) {
        run_.world.beginMove(world::kTransform.from(run_.world.player.body().move), run_.events);
    }
    run_.events.emplace_back(SuperBegan{run_.world.heroPlace()});
}

}  // namespace qd::run
