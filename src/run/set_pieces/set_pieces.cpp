#include "run/set_pieces/set_pieces.hpp"

namespace qd::run {

SetPieces::SetPieces(const SetPieceRule::Parts& parts) : run_{parts} {
    if (!parts.setup.act) {
        return;
    }
    for (const SetPiece kind : parts.setup.act->setPieces()) {
        if (auto rule = makeRule(kind, parts)) {
            rules_.emplace(kind, std::move(rule));
        }
    }
}

void SetPieces::step(Seconds clock, CharRate ownSpeed, bool isTimed) {
    const SetPieceRule* current = of(run_.matcher.current());
    for (const auto& [kind, rule] : rules_) {
        rule->step({clock, ownSpeed, rule.get() == current, isTimed});
    }
}

void SetPieces::onFinish() {
    for (const auto& [kind, rule] : rules_) {
        rule->onFinish();
    }
}

SetPieceRule* SetPieces::of(WordNumber word) const {
    const auto found = run_.course.words().has(word)
                           ? rules_.find(run_.course[word].plan.setPiece())
                           : rules_.end();
    return found != rules_.end() ? found->second.get() : nullptr;
}

std::optional<std::size_t> SetPieces::wordsInSight() const {
    const SetPieceRule* rule = of(run_.matcher.current());
    return rule != nullptr ? rule->wordsInSight() : std::nullopt;
}

}  // namespace qd::run
