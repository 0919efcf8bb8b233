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

    Seconds until(Chars deadline) const { return (deadline - marker_) / pace_; }
    /// Whether it has risen so far past the player that only luck keeps the run going.
    bool isOutOfReach(CharRate typing) const;
    Chars bank() const;
    CharRate now() const { return pace_; }
    /// The speed of the typist whom the starting pace suits.
    CharRate suits() const;

private:
    Difficulty difficulty_;
    bool rises_;
    bool set_;
    bool doubled_ = false;
    CharRate starting_;
    CharRate pace_;
    Chars marker_;
};

}  // namespace qd::run
