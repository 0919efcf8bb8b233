#pragma once

#include <array>
#include <cstddef>

namespace qd {

/// What the keys of a keyboard type, as its system tells it. It is all zeros if that cannot tell.
struct Keymap {
    /// Those that every keyboard has, row by row as they lie on a US one: from the key left of 1 to
    /// the key left of the right Shift.
    static constexpr std::size_t kKeys = 47;
    /// Stands for any dead key, because systems name them differently.
    static constexpr char32_t kDead = U'◌';

    /// Zero for a key that types nothing.
    using Level = std::array<char32_t, kKeys>;

    Level plain{};
    Level shifted{};
    Level altGr{};

    bool operator==(const Keymap&) const = default;
};

}  // namespace qd
