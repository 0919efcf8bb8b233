#include "run/set_pieces/tricks/blizzard.hpp"

#include <algorithm>

namespace qd::run {
namespace {

constexpr Seconds kBlizzardLull{3.5};
constexpr Seconds kGustWarning{1.6};
/// A gust lasts for about this many keys, so that a fast typist has not many more to get right.
constexpr Chars kKeysInGust{14.0};
constexpr Seconds kShortestGust{2.4};
constexpr Seconds kLongestGust{5.0};
/// Sitting a gust out is not getting through it.
constexpr int kFewestGustLetters = 2;

}  // namespace

void Blizzard::step(const Moment& moment) {
    if (!moment.isOn) {
        onFinish();
        return;
    }
    age_ += moment.isTimed ? kTick : 0s;
    if (age_ < lasts_) {
        return;
    }
    switch (wind_) {
        case Wind::Lull:
            turn(Wind::Warning, kGustWarning);
            break;
        case Wind::Warning:
            turn(Wind::Gust,
                 std::clamp(kKeysInGust / moment.ownSpeed, kShortestGust, kLongestGust));
            break;
        case Wind::Gust:
            endGust();
            break;
    }
}

void Blizzard::onFinish() {
    if (wind_ == Wind::Gust) {
        endGust();
    } else if (wind_ == Wind::Warning) {
        turn(Wind::Lull, kBlizzardLull);
    }
}

std::optional<std::size_t> Blizzard::wordsInSight() const {
    if (wind_ != Wind::Gust) {
        return std::nullopt;
    }
    // Nobody could hold a rush's pace without reading one word ahead.
    return run().course[run().matcher.current()].plan.rush ? 1 : 0;
}

void Blizzard::turn(Wind wind, Seconds lasts) {
    wind_ = wind;
    age_ = 0s;
    lasts_ = lasts;
    letters_ = 0;
    spoilt_ = false;
}

void Blizzard::endGust() {
    run().events.emplace_back(SetPiecePlayed{
        SetPiece::Blizzard, !spoilt_ && letters_ >= kFewestGustLetters, run().world.heroPlace()});
    turn(Wind::Lull, kBlizzardLull);
}

}  // namespace qd::run
