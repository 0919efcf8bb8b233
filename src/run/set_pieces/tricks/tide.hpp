#pragma once

#include "run/set_pieces/tricks/marked_words.hpp"

namespace qd::run {

/// Ink that comes in waves, and ebbs with clean words. A duckling's word rescues it while the ink
/// is below its nest, and at its height the ink veils the words ahead.
class Tide final : public SetPieceRule {
public:
    /// Shares of its full height.
    static constexpr double kNestLevel = 0.68;
    static constexpr double kVeilLevel = 0.85;
    static constexpr Px kNestHeight = 165_px;

    explicit Tide(const Parts& parts);

    void step(const Moment& moment) override;
    void onLetter(const typing::LetterTyped& letter) override;
    void onWord(const typing::WordTyped& word) override;
    void onSlip() override;
    std::optional<std::size_t> wordsInSight() const override;
    KindName tokenOf(WordNumber word) const override;

    /// 0 to 1.
    double level() const { return level_; }
    bool isFlooding() const;
    bool veils() const { return veils_; }
    const MarkedWords& ducklings() const { return ducklings_; }

private:
    MarkedWords ducklings_;
    CharRate ownSpeed_ = run().pace.suits();
    Seconds age_{};
    double level_{};
    /// What the letters of the current word have drained, which a slip in it lets back.
    double drained_{};
    bool slipped_ = false;
    bool veils_ = false;
};

}  // namespace qd::run
