#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// A cloud of midges that draws shapes in the air, and thins as it is popped.
std::unique_ptr<SetPiecePicture> pictureMidgeCloud();

}  // namespace qd::screens::stage
