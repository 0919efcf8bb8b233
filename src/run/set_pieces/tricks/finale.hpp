#pragma once

#include "run/set_pieces/tricks/marked_words.hpp"

namespace qd::run {

/// Up to the act's super phrase, words gather the seven emeralds. After it, clean words alone keep
/// super form alive, or bring it back, and wreck the machines that he passes in it.
class Finale final : public SetPieceRule {
public:
    static constexpr Px kEmeraldHeight = 215_px;
    /// The power at which a super form that has faded comes back.
    static constexpr double kRekindles = 0.4;

    explicit Finale(const Parts& parts);

    void step(const Moment& moment) override;
    void onWord(const typing::WordTyped& word) override;
    KindName tokenOf(WordNumber word) const override;

    /// The phrase has been typed.
    bool hasBegun() const { return begun_; }
    /// 0 to 1.
    double power() const { return power_; }
    const MarkedWords& emeralds() const { return emeralds_; }
    const MarkedWords& machines() const { return machines_; }

private:
    void gather(WordNumber word);
    void rampage(const typing::WordTyped& word);

    MarkedWords emeralds_;
    MarkedWords machines_;
    CharRate ownSpeed_ = run().pace.suits();
    bool begun_ = false;
    double power_{};
    Seconds sinceBlast_{};
};

}  // namespace qd::run
