#pragma once

#include <memory>

#include "race/room/network.hpp"

namespace qd::net {

/// The system's own, by SFML. It opens no socket and starts no thread until it is asked to.
std::unique_ptr<race::Network> systemNetwork();

}  // namespace qd::net
