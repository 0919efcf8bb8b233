#pragma once

#include "run/set_pieces/tricks/marked_words.hpp"

namespace qd::run {

/// A code switches its gate's lasers off, and the marker slows for digits. Some gates hold a key,
/// which a clean code wins.
class CodeGates final : public SetPieceRule {
public:
    static constexpr std::string_view kObstacle = "code-gate";
    static constexpr Px kKeyHeight = 335_px;

    explicit CodeGates(const Parts& parts);

    void step(const Moment& moment) override;
    void onWord(const typing::WordTyped& word) override;
    KindName tokenOf(WordNumber word) const override;

    const MarkedWords& keys() const { return keys_; }

private:
    MarkedWords keys_;
};

}  // namespace qd::run
