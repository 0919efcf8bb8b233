#include "run/set_pieces/set_pieces.hpp"

namespace qd::run {

std::unique_ptr<SetPieceRule> makeRule(SetPiece kind,
                                       [[maybe_unused]] const SetPieceRule::Parts& parts) {
    switch (kind) {
        case SetPiece::None:
        default:
            return nullptr;
    }
}

}  // namespace qd::run
