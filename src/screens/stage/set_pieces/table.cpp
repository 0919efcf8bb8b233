#include "screens/stage/set_pieces/picture.hpp"
#include "screens/stage/set_pieces/rides/ride_picture.hpp"
#include "screens/stage/set_pieces/signposts.hpp"
#include "screens/stage/set_pieces/tricks/blizzard.hpp"
#include "screens/stage/set_pieces/tricks/code_gates.hpp"
#include "screens/stage/set_pieces/tricks/finale.hpp"
#include "screens/stage/set_pieces/tricks/giant_words.hpp"
#include "screens/stage/set_pieces/tricks/midge_cloud.hpp"
#include "screens/stage/set_pieces/tricks/night.hpp"
#include "screens/stage/set_pieces/tricks/prism_door.hpp"
#include "screens/stage/set_pieces/tricks/tide.hpp"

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
            return pictureNight();
        case SetPiece::Swarm:
            return pictureMidgeCloud();
        case SetPiece::Tide:
            return pictureTide();
        case SetPiece::Blizzard:
            return pictureBlizzard();
        case SetPiece::Loops:
            return pictureGiantWords();
        case SetPiece::Door:
            return picturePrismDoor();
        case SetPiece::Gates:
            return pictureCodeGates();
        case SetPiece::Finale:
            return pictureFinale();
        default:
            return nullptr;
    }
}

}  // namespace qd::screens::stage
