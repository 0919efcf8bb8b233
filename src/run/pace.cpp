#include "run/pace.hpp"

#include <cmath>

namespace qd::run {
namespace {

struct Strictness {
    /// Of the player's own speed.
    double startingShare{};
    Seconds bank{};
    Chars smallestBank;
};

constexpr Strictness strictnessOf(Difficulty difficulty) {
    return difficulty == Difficulty::Hard ? Strictness{0.8, Seconds{1.7}, Chars{3.0}}
                                          : Strictness{0.65, Seconds{2.5}, Chars{4.0}};
}

/// It compounds, so that the start is gentle and extra lives cannot keep a run going for long.
constexpr double kRiseEachMinute = 0.3;
/// Where there are rushes, they end the run.
constexpr double kRiseBetweenRushes = 0.04;
constexpr double kShareAfterLostLife = 0.85;
/// In multiples of the player's speed. Without it, shields and super form can come fast enough to
/// keep a very quick typist going for ever.
constexpr double kOutOfReach = 3.0;
/// Or it would grow with the pace until it held a whole rush.
constexpr Chars kLargestRushBank{16.0};
constexpr double kRushOutOfReach = 1.55;
/// Lays the track until a first run has found the player's speed.
constexpr Wpm kGuessedSpeed = 35_wpm;

double riseFor(const RunSetup& setup) {
    if (!setup.rules.paceRises || setup.fixedPace || !setup.hasDeadlines()) {
        return 0.0;
    }
    return setup.rules.extras ? kRiseBetweenRushes : kRiseEachMinute;
}

/// The share of the usual bank that a rush leaves. A slow typist's keys are the less even, and
/// need more, for a rush to be as tense at any speed.
double rushBankShare(CharRate pace) {
    return 0.22 + 0.62 * std::pow(pace.value, -0.6);
}

double startingShareFor(const RunSetup& setup) {
    const double usual = strictnessOf(setup.difficulty).startingShare;
    if (!setup.act) {
        return usual;
    }
    return setup.actShare(setup.act->pace) * usual / strictnessOf(Difficulty::Normal).startingShare;
}

CharRate startingPace(Wpm typing, double share) {
    return toCharRate(std::clamp(typing, kSlowestPaced, 300_wpm)) * share;
}

}  // namespace

Pace::Pace(const RunSetup& setup)
    : difficulty_{setup.difficulty},
      share_{startingShareFor(setup)},
      rise_{riseFor(setup)},
      set_{setup.knowsPace()},
      starting_{setup.pace ? toCharRate(*setup.pace)
                           : startingPace(setup.recentSpeed.value_or(kGuessedSpeed), share_)},
      pace_{starting_},
      marker_{-bank()} {}

void Pace::calibrate(Wpm typing, Chars caret) {
    set_ = true;
    starting_ = pace_ = startingPace(typing, share_);
    refill(caret);
}

void Pace::advance(Seconds time) {
    if (set_) {
        marker_ += now() * time;
        pace_ = pace_ * std::pow(1.0 + rise_, time / 60s);
    }
}

void Pace::ease() {
    pace_ = pace_ * kShareAfterLostLife;
}

void Pace::doubleBank(bool doubled) {
    if (doubled && !doubled_) {
        marker_ -= bank();
    }
    doubled_ = doubled;
}

bool Pace::isOutOfReach(CharRate typing) const {
    const CharRate own = std::max(suits(), typing);
    return pace_ > own * kOutOfReach || surge_ > own * kRushOutOfReach;
}

Chars Pace::bank() const {
    const Strictness strictness = strictnessOf(difficulty_);
    const Chars usual = surge_ ? std::clamp(now() * strictness.bank * rushBankShare(now()),
                                            strictness.smallestBank, kLargestRushBank)
                               : std::max(now() * strictness.bank, strictness.smallestBank);
    return usual * bankFactor_ * (doubled_ ? 2.0 : 1.0);
}

CharRate Pace::suits() const {
    return starting_ / share_;
}

}  // namespace qd::run
