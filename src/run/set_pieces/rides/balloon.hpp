#pragma once

#include <algorithm>

#include "run/set_pieces/rides/ride_rule.hpp"

namespace qd::run::rides {

/// Each word fires the burner. Clean ones lift the balloon, and slips let out its air. Each new
/// hundred metres is a success.
class BalloonRule final : public RideRule {
public:
    static constexpr double kMetresAMark = 100.0;

    explicit BalloonRule(const Parts& parts) : RideRule{parts, SetPiece::Balloon} {}

    double metres() const { return metres_; }
    /// Words so far, and whether the last was clean.
    int burns() const { return burns_; }
    bool roars() const { return roars_; }

    void onWord(const typing::WordTyped& word) override {
        ++burns_;
        roars_ = isFlawless(word);
        metres_ += roars_ ? kMetresASecond * worthOf(run().course, word.word).count() : 0.0;
        while (metres_ >= kMetresAMark * (wins() + 1)) {
            play(true);
        }
    }
    void onSlip() override { sink(kMetresASecond * worthOfCurrent().count() / 2.0); }
    void onCrash() override { sink(kCrashMetres); }

private:
    static constexpr double kMetresASecond = 10.0;
    static constexpr double kCrashMetres = 30.0;

    void sink(double by) { metres_ = std::max(0.0, metres_ - by); }

    double metres_{};
    int burns_{};
    bool roars_ = false;
};

}  // namespace qd::run::rides
