#pragma once

#include <SFML/Window/WindowHandle.hpp>
#include <chrono>

// SFML cannot wait for an event with a time limit. These are for the main thread.
namespace qd::platform {

/// For each new window.
void listenForKeys(sf::WindowHandle window);

/// Sleeps, but under X11 only until a key goes down in that window. SFML still delivers the key.
void sleepUntilKey(std::chrono::milliseconds longest);

}  // namespace qd::platform
