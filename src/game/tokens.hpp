#pragma once

#include <cstdint>
#include <random>

namespace qd::game {

/// Not from the game's seeds, which `--seed` makes the same on every start.
template <typename Token>
Token freshToken() {
    std::random_device device;
    return Token{std::uniform_int_distribution<std::int64_t>{}(device)};
}

}  // namespace qd::game
