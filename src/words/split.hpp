#pragma once

#include <array>
#include <cstdint>

#include "core/kinds.hpp"

namespace qd::words {

/// How a plain list is cut into entries.
enum class Split : std::uint8_t { Lines, Commas, Spaces };
constexpr auto namesOf(Split /*tag*/) {
    return std::array{"lines"sv, "commas"sv, "spaces"sv};
}

}  // namespace qd::words
