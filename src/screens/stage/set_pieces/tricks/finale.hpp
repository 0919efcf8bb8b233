#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// The emeralds that circle him, and the foundry as it blows up.
std::unique_ptr<SetPiecePicture> pictureFinale();

}  // namespace qd::screens::stage
