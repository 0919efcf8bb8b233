#pragma once

#include <cstdint>

namespace qd {

enum class Face : std::uint8_t {
    /// League Spartan Black, slanted.
    Display,
    /// League Spartan Bold.
    Label,
    /// JetBrains Mono.
    Mono,
    /// What the player types: as wide as `Mono`, in the font of their choice.
    Typing,
};

}  // namespace qd
