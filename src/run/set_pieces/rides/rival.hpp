#pragma once

#include "run/set_pieces/rides/ride_rule.hpp"

namespace qd::run::rides {

/// Pip starts ahead, and runs a little slower than the player types. She gains on every slip.
/// Being ahead at the last word of the race is the one success.
class RivalRule final : public RideRule {
public:
    explicit RivalRule(const Parts& parts);

    /// How far ahead she is, in the player's time. It is negative once she is overtaken.
    Seconds lead() const { return lead_; }
    bool isBursting() const;
    bool hasStarted() const { return raced_ > 0s; }
    /// Whether the race ends with this word.
    bool endsRace(WordNumber word) const;

    void step(const Moment& moment) override;
    void onWord(const typing::WordTyped& word) override;
    void onSlip() override;
    void onCrash() override;

private:
    bool isRacing() const;
    void gain(Seconds time);
    /// Takes off her lead what has been typed since the last call.
    void followKeys();

    const ActPart* lastLeg_{};
    Seconds lead_;
    Seconds raced_{};
    CharRate ownSpeed_{1.0};
    Chars typed_;
    bool over_ = false;
};

}  // namespace qd::run::rides
