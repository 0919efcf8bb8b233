#pragma once

#include <variant>

#include "run/set_pieces/rides/ride_rule.hpp"

namespace qd::run::rides {

/// Each pair or dare that is won adds a kite to his string.
class KitesRule final : public RideRule {
public:
    explicit KitesRule(const Parts& parts) : RideRule{parts, SetPiece::Kites} {}

    void onWord(const typing::WordTyped& /*word*/) override {
        if (hasJustWonAChoice()) {
            play(true);
        }
    }

private:
    /// What a word wins is reported just after the word itself.
    bool hasJustWonAChoice() const {
        for (auto event = run().events.rbegin();
             event != run().events.rend() && !std::holds_alternative<WordDone>(*event); ++event) {
            const auto* pair = std::get_if<PairTaken>(&*event);
            const auto* dare = std::get_if<DareEnded>(&*event);
            if ((pair != nullptr && pair->won) || (dare != nullptr && dare->won)) {
                return true;
            }
        }
        return false;
    }
};

}  // namespace qd::run::rides
