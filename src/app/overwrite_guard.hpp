#pragma once

#include "app/content.hpp"
#include "app/flags.hpp"

namespace qd::app {

/// A slip of the fingers in a command must not cost the player a list, their settings or their
/// history. Throws `BadInput` if a flag asks for output to a file that the game reads.
void refuseToOverwriteInputs(const Flags& flags, const Content& content);

}  // namespace qd::app
