#include "platform/key_bell.hpp"

#include <thread>

namespace qd::platform {

void listenForKeys(sf::WindowHandle /*window*/) {}

void sleepUntilKey(std::chrono::milliseconds longest) {
    std::this_thread::sleep_for(longest);
}

}  // namespace qd::platform
