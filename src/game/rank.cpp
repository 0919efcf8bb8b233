#include "game/rank.hpp"

#include <algorithm>

#include "core/language/translation.hpp"

namespace qd::game {
namespace {

// The least merit for B, A and S.
constexpr std::array kRankFloors{Percent{86.0}, Percent{94.0}, Percent{98.5}};
// Ten percent over or under the usual speed is worth this much accuracy, and no more is.
constexpr double kTellingChange = 0.1;
constexpr Percent kWorthOfSpeed{3.0};
// Below this, slowing down is the quickest way to get faster.
constexpr Percent kCarefulEnough{96.0};

Text excuseFor(history::NoRecordReason reason) {
    switch (reason) {
        case history::NoRecordReason::Practice:
            return tr("Practice makes your slow keys quick.");
        case history::NoRecordReason::NotTyping:
            return tr("Too few right words to count. Try again!");
        case history::NoRecordReason::HeldKey:
            return tr("No record with a key held down.");
        case history::NoRecordReason::Paused:
            return tr("After three pauses, a run does not count.");
        case history::NoRecordReason::LaterTry:
            return tr("Only the day's first try counts.");
        case history::NoRecordReason::Act:
            return tr("An act is played for its medals.");
        case history::NoRecordReason::LeftEarly:
            break;
    }
    return tr("Play to the end to set a record.");
}

}  // namespace

Rank rankOf(const Figures& figures, std::optional<Wpm> usualSpeed) {
    const double change = usualSpeed ? figures.wpm / *usualSpeed - 1.0 : 0.0;
    const Percent merit =
        figures.accuracy + kWorthOfSpeed * std::clamp(change / kTellingChange, -1.0, 1.0);
    return static_cast<Rank>(
        std::ranges::count_if(kRankFloors, [merit](Percent floor) { return merit >= floor; }));
}

bool isNewBestSpeed(const RunReport& report) {
    return !whyNoRecord(report.run) && report.run.result.summary.figures.wpm >
                                           report.recordBefore.value_or(history::Record{}).wpm;
}

bool isNewBestScore(const RunReport& report) {
    const auto best = report.scoreToBeat();
    return !whyNoRecord(report.run) && best && report.run.result.summary.score > *best;
}

Text adviceFor(const RunReport& report) {
    const Figures& figures = report.run.result.summary.figures;
    if (const auto reason = whyNoRecord(report.run)) {
        return excuseFor(*reason);
    }
    if (isNewBestSpeed(report)) {
        return report.recordBefore ? tr("Your fastest yet!")
                                   : tr("Next time, race your own ghost!");
    }
    if (figures.accuracy < kCarefulEnough) {
        return tr("Ease off a little: fewer slips, higher rank.");
    }
    if (figures.wpm > report.usualSpeed.value_or(figures.wpm)) {
        return tr("Faster than your usual. Keep it up!");
    }
    return figures.errors == 0 ? tr("Not a single slip!")
                               : tr("Nice and clean. Now try a little faster!");
}

}  // namespace qd::game
