#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// The ink, the ducklings' nests and those that have been rescued.
std::unique_ptr<SetPiecePicture> pictureTide();

}  // namespace qd::screens::stage
