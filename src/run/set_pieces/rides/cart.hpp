#pragma once

#include <algorithm>

#include "run/set_pieces/rides/ride_rule.hpp"

namespace qd::run::rides {

/// Clean words load gems into the wagon, and slips and crashes spill them. A full load is a
/// success, and is sent up the shaft.
class CartRule final : public RideRule {
public:
    static constexpr int kFullLoad = 8;

    explicit CartRule(const Parts& parts) : RideRule{parts, SetPiece::Cart} {}

    int gems() const { return static_cast<int>(load_); }

    void onWord(const typing::WordTyped& word) override {
        load_ += isFlawless(word) ? worthOf(run().course, word.word) / kTimeAGem : 0.0;
        while (load_ >= kFullLoad) {
            load_ -= kFullLoad;
            play(true);
        }
    }
    /// It costs what the word would have loaded.
    void onSlip() override { spill(worthOfCurrent() / kTimeAGem); }
    void onCrash() override { spill(kFullLoad / 2.0); }

private:
    static constexpr Seconds kTimeAGem{1.2};

    void spill(double lost) {
        const int before = gems();
        load_ = std::max(0.0, load_ - lost);
        if (gems() < before) {
            play(false);
        }
    }

    double load_{};
};

}  // namespace qd::run::rides
