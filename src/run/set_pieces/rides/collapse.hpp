#pragma once

#include <algorithm>

#include "run/set_pieces/rides/stations.hpp"

namespace qd::run::rides {

/// The pier falls in behind him, nearer with each slip and as the pace marker nears. A bell rings
/// if he reaches it before the cracks reach him.
class CollapseRule final : public StationRule {
public:
    /// From this nearness on, the planks under his feet are cracked.
    static constexpr double kCracksReachHim = 0.55;
    /// From the take-off point. Any further would be into the sea.
    static constexpr Px kShortKnockBack = 60_px;

    explicit CollapseRule(const Parts& parts)
        : StationRule{parts, SetPiece::Collapse, 8s, {"bell"}} {}

    /// From 0, at bay, to 1, at his heels.
    double nearness() const {
        if (!run().setup.hasDeadlines()) {
            return strain_;
        }
        const double inHand = (run().matcher.caret() - run().pace.marker()) / run().pace.bank();
        return std::clamp(1.0 - inHand, strain_, 1.0);
    }

    void onWord(const typing::WordTyped& word) override {
        strain_ = std::max(0.0, strain_ - (isFlawless(word) ? kRelief : 0.0));
        settle(word.word, nearness() < kCracksReachHim);
    }
    void onSlip() override { strain_ = std::min(1.0, strain_ + kSlipStrain); }
    void onCrash() override {
        strain_ = 1.0;
        if (const auto word = run().course.firstWith(Cue::Waiting)) {
            Stretch& stretch = run().course[*word];
            stretch.clearFrom = std::max(stretch.clearFrom, stretch.takeOff - kShortKnockBack);
        }
    }

private:
    /// One slip is forgiven, and two close together are not.
    static constexpr double kSlipStrain = 0.4;
    static constexpr double kRelief = 0.2;

    double strain_{};
};

}  // namespace qd::run::rides
