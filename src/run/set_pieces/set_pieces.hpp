#pragma once

#include <map>
#include <memory>

#include "run/set_pieces/rule.hpp"

namespace qd::run {

/// The rules of the set pieces that a run's act has.
class SetPieces {
public:
    explicit SetPieces(const SetPieceRule::Parts& parts);

    void step(Seconds clock, CharRate ownSpeed, bool isTimed);
    void onFinish();
    /// The rule for a word. Null if it has no set piece, or one that is only a picture.
    SetPieceRule* of(WordNumber word) const;
    std::optional<std::size_t> wordsInSight() const;

    /// For its picture. Null if the act has no such rule.
    template <typename Rule>
    const Rule* find() const {
        for (const auto& [kind, rule] : rules_) {
            if (const auto* found = dynamic_cast<const Rule*>(rule.get())) {
                return found;
            }
        }
        return nullptr;
    }

private:
    SetPieceRule::Parts run_;
    std::map<SetPiece, std::unique_ptr<SetPieceRule>> rules_;
};

/// From the rows of table.cpp. Null for a set piece that is only a picture.
std::unique_ptr<SetPieceRule> makeRule(SetPiece kind, const SetPieceRule::Parts& parts);

}  // namespace qd::run
