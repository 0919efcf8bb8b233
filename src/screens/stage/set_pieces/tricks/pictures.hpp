#pragma once

#include "screens/stage/set_pieces/picture.hpp"

namespace qd::screens::stage {

// One for each trick, from its own file.

/// The snow, and the North Wind who blows the gusts.
std::unique_ptr<SetPiecePicture> blizzardPicture();

/// The gates' frames, whose digits light as they are typed, and their keys.
std::unique_ptr<SetPiecePicture> codeGatesPicture();

/// The emeralds that circle him, and the foundry as it blows up.
std::unique_ptr<SetPiecePicture> finalePicture();

/// Loops that light up behind him, with the word written in them, and a camera that holds all
/// three.
std::unique_ptr<SetPiecePicture> giantWordsPicture();

/// A cloud of midges that draws shapes in the air, and thins as it is popped.
std::unique_ptr<SetPiecePicture> midgeCloudPicture();

/// The dark, the fireflies and the lanterns.
std::unique_ptr<SetPiecePicture> nightPicture();

/// The beam that leads to the door, the door and its vault.
std::unique_ptr<SetPiecePicture> prismDoorPicture();

/// The ink, the ducklings' nests and those that have been rescued.
std::unique_ptr<SetPiecePicture> tidePicture();

}  // namespace qd::screens::stage
