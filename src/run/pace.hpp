#pragma once

#include <algorithm>

#include "core/units.hpp"
#include "run/run_setup.hpp"

namespace qd::run {

/// The least typing speed that a pace is set for.
inline constexpr Wpm kSlowestPaced = 8_wpm;

/// The pace marker, which moves through the text and sets every deadline.
class Pace {
public:
    explicit Pace(const RunSetup& setup);

    /// False on a first run, until `calibrate`. The marker waits for it.
    bool isSet() const { return set_; }
    void calibrate(Wpm typing, Chars caret);

    void advance(Seconds time);
    /// Never trails `caret` by more than the bank.
    void follow(Chars caret) { marker_ = std::max(marker_, caret - bank()); }
    void refill(Chars caret) { marker_ = caret - bank(); }
    /// Moves the marker on, or back to buy time.
    void shift(Chars by) { marker_ += by; }
    /// After a lost life.
    void ease();
    /// The extra bank comes full.
    void doubleBank(bool doubled);

    /// For a rush: at least this fast, with a smaller bank. None ends it.
    void surge(std::optional<CharRate> pace) { surge_ = pace; }
    /// What cards multiply the pace and the bank by.
    void scale(double pace, double bank) {
        paceFactor_ = pace;
        bankFactor_ = bank;
    }

    Seconds until(Chars deadline) const { return (deadline - marker_) / now(); }
    /// Where it is in the text.
    Chars marker() const { return marker_; }
    /// Whether it has risen so far past the player that only luck keeps the run going.
    bool isOutOfReach(CharRate typing) const;
    Chars bank() const;
    CharRate now() const { return std::max(pace_, surge_.value_or(pace_)) * paceFactor_; }
    /// Between rushes.
    CharRate steady() const { return pace_ * paceFactor_; }
    /// The speed of the typist whom the starting pace suits.
    CharRate suits() const;

private:
    Difficulty difficulty_;
    /// Of the player's own speed, at the start.
    double share_;
    /// Each minute, as a share.
    double rise_;
    bool set_;
    bool doubled_ = false;
    std::optional<CharRate> surge_;
    double paceFactor_ = 1.0;
    double bankFactor_ = 1.0;
    CharRate starting_;
    CharRate pace_;
    Chars marker_;
};

}  // namespace qd::run
