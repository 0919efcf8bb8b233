#pragma once

#include "core/text/unicode.hpp"

// How to write, with the keys that every keyboard has, what only some have.
namespace qd {

/// `...` for `…`, and `1/2` for `½`. Empty for a character that is not such a sign.
TextView spellingOfSign(char32_t sign);

/// `e` for `é`, `l` for `ł` and `ss` for `ß`, in the letter's own case. Any other character is its
/// own spelling.
Text plainSpelling(char32_t letter);

}  // namespace qd
