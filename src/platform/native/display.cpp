#include "platform/display.hpp"

// On Windows and macOS the display is part of the system, so it is always there.
namespace qd::platform {

void prepareDisplay() {}
void requireDisplay() {}
void saveOnLosingDisplay(const std::function<void()>& /*save*/) {}
void watchWindow(sf::WindowHandle /*window*/) {}
void exitIfDisplayIsLost() {}

}  // namespace qd::platform
