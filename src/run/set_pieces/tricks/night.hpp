#pragma once

#include "run/set_pieces/tricks/marked_words.hpp"

namespace qd::run {

/// Letters make light and slips scatter it. A lantern's word lights it, if typed clean.
class Night final : public SetPieceRule {
public:
    static constexpr Px kLanternHeight = 240_px;

    explicit Night(const Parts& parts);

    void step(const Moment& moment) override;
    void onLetter(const typing::LetterTyped& letter) override;
    void onWord(const typing::WordTyped& word) override;
    void onSlip() override;
    KindName tokenOf(WordNumber word) const override;

    /// 0 to 1: how wide the pool of light is.
    double glow() const { return glow_; }
    /// So far, one for each letter.
    std::size_t fireflies() const { return fireflies_; }
    const MarkedWords& lanterns() const { return lanterns_; }

private:
    MarkedWords lanterns_;
    CharRate ownSpeed_ = run().pace.suits();
    double glow_{};
    std::size_t fireflies_{};
};

}  // namespace qd::run
