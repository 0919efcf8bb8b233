#pragma once

#include <array>
#include <cstdint>

#include "core/kinds.hpp"
#include "core/text/unicode.hpp"

namespace qd::typing {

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
    /// Wrong letters go into the text, as in an editor. Nothing is forgiven then.
    bool freeErrors = false;
    /// That of the words' language.
    Casing casing = Casing::Usual;

    /// Whether pressing `key` types `letter`.
    bool accepts(char32_t key, char32_t letter) const;
    /// Whether pressing `keys` types the start of `text`.
    bool starts(TextView keys, TextView text) const;
    /// The keys that count as the same as this one: `...` for `…`, and if lenient, `ss` for `ß`.
    Text spelling(char32_t character) const;
};

}  // namespace qd::typing
