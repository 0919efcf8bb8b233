#pragma once

// Its macros take common words, so include this last.
#include <X11/Xlib.h>

namespace qd::platform {

/// The game's own connection, beside SFML's. Null if there is no display.
Display* sharedDisplay();

}  // namespace qd::platform
