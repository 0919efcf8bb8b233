#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// The snow, and the North Wind who blows the gusts.
std::unique_ptr<SetPiecePicture> pictureBlizzard();

}  // namespace qd::screens::stage
