// The part of `Run` that finds out how fast the player types.

#include <algorithm>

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
/// Until then the run has too few keys to tell a speed by.
constexpr Seconds kTimeToTellSpeed{8.0};

}  // namespace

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

CharRate Run::ownSpeed() const {
    const bool follows = setup_.adapts() || (setup_.rules.sameForEveryone && !setup_.pace);
    if (!follows || clock() < kTimeToTellSpeed) {
        return pace_.suits();
    }
    // A pace that was chosen says nothing of the player.
    const CharRate known =
        setup_.pace ? toCharRate(setup_.recentSpeed.value_or(kSlowestPaced)) : pace_.suits();
    return std::max((matcher_.advanced() - Chars{1.0}) / clock(), known * 0.85);
}

}  // namespace qd::run
