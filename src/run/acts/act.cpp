#include "run/acts/act.hpp"

#include <algorithm>

namespace qd::run {

bool Act::hasBoss() const {
    return std::ranges::any_of(
        parts, [](const ActPart& part) { return part.line.section == Section::Boss; });
}

std::vector<SetPiece> Act::setPieces() const {
    std::vector<SetPiece> kinds;
    for (const ActPart& part : parts) {
        if (part.setPiece != SetPiece::None && std::ranges::count(kinds, part.setPiece) == 0) {
            kinds.push_back(part.setPiece);
        }
    }
    return kinds;
}

SetPiece Act::setPiece() const {
    const std::vector<SetPiece> kinds = setPieces();
    return kinds.empty() ? SetPiece::None : kinds.front();
}

double Act::shareAt(const ActPart& part, double throughPart) const {
    // For a part that is measured in words.
    constexpr Seconds kShortestPart{2.0};
    Seconds whole{};
    Seconds done{};
    for (const ActPart& each : parts) {
        const Seconds length = std::max(each.line.length, kShortestPart);
        done = &each == &part ? whole + length * throughPart : done;
        whole += length;
    }
    return done / whole;
}

}  // namespace qd::run
