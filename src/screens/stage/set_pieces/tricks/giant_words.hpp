#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

/// Loops that light up behind him, with the word written in them, and a camera that holds all
/// three.
std::unique_ptr<SetPiecePicture> pictureGiantWords();

}  // namespace qd::screens::stage
