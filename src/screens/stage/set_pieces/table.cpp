#include "screens/stage/set_pieces/picture.hpp"
#include "screens/stage/set_pieces/signposts.hpp"

namespace qd::screens::stage {

std::unique_ptr<SetPiecePicture> makePicture(SetPiece kind) {
    switch (kind) {
        case SetPiece::Signposts:
            return std::make_unique<Signposts>();
        default:
            return nullptr;
    }
}

}  // namespace qd::screens::stage
