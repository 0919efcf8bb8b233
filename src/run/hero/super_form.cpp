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

}  // namespace

void SuperForm::onJumpArmed(RunState& run, WordNumber word) {
    const Text& phrase = run.setup.vocabulary->sideWords.super;
    if (!wouldLeap(run.tally) || run.matcher.atEnd() || run.matcher.current() != word + 1 ||
        run.matcher.typed() > 0 ||
        run.matcher.offers().clashes(phrase, run.matcher.words()[word + 1])) {
        return;
    }
    world::Move& move = run.stretch(word).move;
    // With a space before it and one inside it.
    const Chars keys{static_cast<double>(phrase.size() + 2)};
    move.slowRise = kReaction + keys / run.stride.usualRate() * kPhraseSlack;
    move.apex = std::max(move.apex, kLeapApex);
    leap_ = {.word = word, .move = move};
}

void SuperForm::forgoLeap(RunState& run) {
    if (!leap_ || leap_->phraseTyped) {
        return;
    }
    if (run.course.words().has(leap_->word)) {
        run.stretch(leap_->word).move.slowRise = 0s;
    }
    run.world.player.hurryRise();
    leap_.reset();
    untilLeap_ = kLeapRest;
}

void SuperForm::onPhrase(RunState& run) {
    if (isEarned(run.tally) && run.world.player.isRising()) {
        transform(run);
    } else if (leap_) {
        leap_->phraseTyped = true;
    }
}

void SuperForm::step(RunState& run) {
    untilLeap_ -= kTick;
    const Px hero = run.world.player.distance();
    if (leap_ && leap_->phraseTyped && hero > mix(leap_->move.from, leap_->move.peak, 0.3)) {
        transform(run);
    } else if (leap_ && (hero >= leap_->move.peak || !isEarned(run.tally))) {
        leap_->phraseTyped = false;
        forgoLeap(run);
    }
    if (!isOn()) {
        return;
    }
    left_ -= kTick;
    untilDrain_ -= kTick;
    if (untilDrain_ <= 0s) {
        untilDrain_ += kDrainEvery;
        run.tally.rings -= Rings{1};
    }
    if (left_ <= 0s || run.tally.rings <= Rings{}) {
        left_ = 0s;
        run.tally.doubled = false;
        run.pace.refill(run.matcher.caret());
        run.events.emplace_back(SuperEnded{});
    }
}

double SuperForm::shareLeft(const Tally& tally) const {
    return std::min(left_, kDrainEvery * tally.rings.value) / kLongest;
}

bool SuperForm::isEarned(const Tally& tally) const {
    return !isOn() && tally.emeralds == kAllEmeralds && tally.rings >= kRingsNeeded;
}

bool SuperForm::takesPhrase(const RunState& run) const {
    return isEarned(run.tally) && (leap_ ? !leap_->phraseTyped : run.world.player.isRising());
}

std::optional<double> SuperForm::riseLeft(const RunState& run) const {
    if (!leap_) {
        return std::nullopt;
    }
    const world::Body& body = run.world.player.body();
    return body.move.slowRise > 0s ? std::max(0.0, 1.0 - body.elapsed / body.move.slowRise) : 1.0;
}

void SuperForm::transform(RunState& run) {
    leap_.reset();
    left_ = kLongest;
    untilDrain_ = kDrainEvery;
    run.tally.emeralds = 0;
    run.tally.doubled = true;
    run.world.beginMove(world::kTransform.from(run.world.player.body().move), run.events);
    run.events.emplace_back(SuperBegan{run.world.heroPlace()});
}

}  // namespace qd::run
