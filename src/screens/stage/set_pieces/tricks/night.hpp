#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// The dark, the fireflies and the lanterns.
std::unique_ptr<SetPiecePicture> pictureNight();

}  // namespace qd::screens::stage
