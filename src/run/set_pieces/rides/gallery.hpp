#pragma once

#include "run/set_pieces/rides/stations.hpp"

namespace qd::run::rides {

/// Now and then a rocket wears a gold ring. Shooting it down with a clean word wins a teddy.
class GalleryRule final : public StationRule {
public:
    explicit GalleryRule(const Parts& parts)
        : StationRule{parts, SetPiece::Gallery, 10s, {"teddy"}} {}

    void onWord(const typing::WordTyped& word) override {
        settle(word.word, isFlawless(word));
        // So many targets would empty the quiver in a few seconds.
        run().arsenal.refillQuarter();
    }

private:
    bool suits(const PlannedWord& word) const override {
        return word.enemy != nullptr && word.enemy->attack == world::Attack::Fly;
    }
};

}  // namespace qd::run::rides
