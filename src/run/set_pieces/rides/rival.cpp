#include "run/set_pieces/rides/rival.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace qd::run::rides {
namespace {

constexpr Seconds kHeadStart{3.0};
/// The race stays within these, so that it is never given up or taken for granted.
constexpr Seconds kLongestLead{4.2};
constexpr Seconds kFurthestBehind{-2.4};
/// Of the player's own speed. With her bursts it comes to 0.86.
constexpr double kJog = 0.77;
constexpr double kBurst = 1.3;
constexpr Seconds kBurstEvery{14.0};
constexpr Seconds kBurstTime{2.4};
/// What a slip gives her. Two keys' time would be too much for a slow typist.
constexpr Chars kSlipKeys{2.0};
constexpr Seconds kDearestSlip{1.1};
constexpr Seconds kCrashCost{0.8};

/// The race waits while anyone speaks.
bool isLeg(const ActPart* part) {
    return part != nullptr && part->setPiece == SetPiece::Rival &&
           part->line.section != Section::Story;
}

}  // namespace

RivalRule::RivalRule(const Parts& parts) : RideRule{parts, SetPiece::Rival}, lead_{kHeadStart} {
    for (const ActPart& part : parts.setup.act->parts) {
        lastLeg_ = isLeg(&part) ? &part : lastLeg_;
    }
}

bool RivalRule::isBursting() const {
    return isRacing() &&
           Seconds{std::fmod(raced_.count(), kBurstEvery.count())} > kBurstEvery - kBurstTime;
}

bool RivalRule::endsRace(WordNumber word) const {
    const Course& course = run().course;
    return course[word].plan.part == lastLeg_ &&
           (!course.words().has(word + 1) || course[word + 1].plan.part != lastLeg_);
}

void RivalRule::step(const Moment& moment) {
    ownSpeed_ = moment.ownSpeed;
    if (!isRacing()) {
        typed_ = run().matcher.advanced();
        return;
    }
    raced_ += kTick;
    followKeys();
    gain(kTick * (isBursting() ? kBurst : kJog));
}

void RivalRule::onWord(const typing::WordTyped& word) {
    if (endsRace(word.word) && !std::exchange(over_, true)) {
        followKeys();
        play(lead_ < 0s);
    }
}

void RivalRule::onSlip() {
    if (isRacing()) {
        gain(std::min(kSlipKeys / ownSpeed_, kDearestSlip));
    }
}

void RivalRule::onCrash() {
    if (isRacing()) {
        gain(kCrashCost);
    }
}

bool RivalRule::isRacing() const {
    const WordNumber word = run().matcher.current();
    return !over_ && run().course.words().has(word) && isLeg(run().course[word].plan.part);
}

void RivalRule::gain(Seconds time) {
    lead_ = std::clamp(lead_ + time, kFurthestBehind, kLongestLead);
}

void RivalRule::followKeys() {
    const Chars now = run().matcher.advanced();
    gain((std::exchange(typed_, now) - now) / ownSpeed_);
}

}  // namespace qd::run::rides
