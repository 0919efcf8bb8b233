#pragma once

#include "run/set_pieces/rule.hpp"

// The set pieces that the hero rides, races or runs along.
namespace qd::run::rides {

/// A word's share of its part's seconds. A part's words add up to the same at any typing speed,
/// which their number does not.
Seconds worthOf(const Course& course, WordNumber word);

class RideRule : public SetPieceRule {
public:
    RideRule(const Parts& parts, SetPiece kind) : SetPieceRule{parts}, kind_{kind} {}

    int wins() const { return wins_; }

protected:
    SetPiece kind() const { return kind_; }
    Seconds worthOfCurrent() const { return worthOf(run().course, run().matcher.current()); }
    /// Reports it, and pays for a success.
    void play(bool won);

private:
    SetPiece kind_;
    int wins_{};
};

}  // namespace qd::run::rides
