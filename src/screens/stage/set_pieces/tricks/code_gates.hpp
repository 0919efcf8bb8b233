#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// The gates' frames, whose digits light as they are typed, and their keys.
std::unique_ptr<SetPiecePicture> pictureCodeGates();

}  // namespace qd::screens::stage
