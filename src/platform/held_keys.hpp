#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <cstdint>

// Makes a held key act once. SFML's own switch for that goes by the time between a release and a
// press, so it also drops the second of a fast doubled letter. Here the server says which is which.
namespace qd::platform {

/// Call for each new window, while its OpenGL context is active and no other thread uses it. A key
/// that is down by then does nothing until it has been let go.
void filterHeldKeys(sf::WindowHandle window);

enum class KeyRepeat : std::uint8_t { Never, ArrowsAndBackspace };
void allow(KeyRepeat repeat);

}  // namespace qd::platform
