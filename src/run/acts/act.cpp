#include "run/acts/act.hpp"

#include <algorithm>

namespace qd::run {

bool Act::hasBoss() const {
    return std::ranges::any_of(
        parts, [](const ActPart& part) { return part.line.section == Section::Boss; });
}

SetPiece Act::setPiece() const {
    const auto first = std::ranges::find_if(
        parts, [](const ActPart& part) { return part.setPiece != SetPiece::None; });
    return first != parts.end() ? first->setPiece : SetPiece::None;
}

}  // namespace qd::run
