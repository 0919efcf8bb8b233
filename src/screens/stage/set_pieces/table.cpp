#include "screens/stage/set_pieces/picture.hpp"
#include "screens/stage/set_pieces/rides/ride_picture.hpp"
#include "screens/stage/set_pieces/signposts.hpp"
#include "screens/stage/set_pieces/tricks/pictures.hpp"

namespace qd::screens::stage {

std::unique_ptr<SetPiecePicture> makePicture(SetPiece kind) {
    switch (kind) {
        case SetPiece::Collapse:
            return rides::collapsePicture();
        case SetPiece::Kites:
            return rides::kitesPicture();
        case SetPiece::Cart:
            return rides::cartPicture();
        case SetPiece::Rival:
            return rides::rivalPicture();
        case SetPiece::Gallery:
            return rides::galleryPicture();
        case SetPiece::Ledge:
            return rides::ledgePicture();
        case SetPiece::Snowball:
            return rides::snowballPicture();
        case SetPiece::Balloon:
            return rides::balloonPicture();
        case SetPiece::Press:
            return rides::pressPicture();
        case SetPiece::Signposts:
            return std::make_unique<Signposts>();
        case SetPiece::Night:
            return nightPicture();
        case SetPiece::Swarm:
            return midgeCloudPicture();
        case SetPiece::Tide:
            return tidePicture();
        case SetPiece::Blizzard:
            return blizzardPicture();
        case SetPiece::Loops:
            return giantWordsPicture();
        case SetPiece::Door:
            return prismDoorPicture();
        case SetPiece::Gates:
            return codeGatesPicture();
        case SetPiece::Finale:
            return finalePicture();
        default:
            return nullptr;
    }
}

}  // namespace qd::screens::stage
