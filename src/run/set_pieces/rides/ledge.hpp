#pragma once

#include "run/set_pieces/rides/stations.hpp"

namespace qd::run::rides {

/// Poles stand along the ledge, and a clean word runs a flag up each.
class LedgeRule final : public StationRule {
public:
    explicit LedgeRule(const Parts& parts) : StationRule{parts, SetPiece::Ledge, 6s, {"flag"}} {}

    void onWord(const typing::WordTyped& word) override { settle(word.word, isFlawless(word)); }
};

}  // namespace qd::run::rides
