#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// The beam that leads to the door, the door and its vault.
std::unique_ptr<SetPiecePicture> picturePrismDoor();

}  // namespace qd::screens::stage
