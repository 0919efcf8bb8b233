#pragma once

#include <array>
#include <cstdint>

#include "core/kinds.hpp"

namespace qd {

enum class CaseRule : std::uint8_t { Ignore, Strict };
constexpr auto namesOf(CaseRule /*tag*/) {
    return std::array{"ignore"sv, "strict"sv};
}

enum class AccentRule : std::uint8_t { Strict, Lenient };
constexpr auto namesOf(AccentRule /*tag*/) {
    return std::array{"strict"sv, "lenient"sv};
}

struct TypingRules {
    CaseRule letterCase = CaseRule::Ignore;
    AccentRule accents = AccentRule::Strict;
    bool forgive = true;

    /// Whether pressing `key` types `letter`.
    bool accepts(char32_t key, char32_t letter) const;
};

}  // namespace qd
