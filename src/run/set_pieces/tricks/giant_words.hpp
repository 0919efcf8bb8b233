#pragma once

#include "run/course/triple_loop.hpp"
#include "run/set_pieces/rule.hpp"

namespace qd::run {

/// A word that carries him round a triple loop is a success if it is typed clean.
class GiantWords final : public SetPieceRule {
public:
    using SetPieceRule::SetPieceRule;

    void onWord(const typing::WordTyped& word) override {
        if (hasTripleLoop(run().course[word.word].plan)) {
            run().events.emplace_back(
                SetPiecePlayed{SetPiece::Loops, word.clean, run().world.heroPlace()});
        }
    }

    KindName tokenOf(WordNumber word) const override {
        return {hasTripleLoop(run().course[word].plan) ? "loops" : ""};
    }
};

}  // namespace qd::run
