#pragma once

#include <span>

#include "core/text/unicode.hpp"

namespace qd::words {

/// Rewrites each word that has a look-alike from another alphabet, such as a Cyrillic `е` in
/// `water`, as it is read. The layout that types the rest would have no key for that letter.
/// Returns the first such word, if there was one.
Text replaceLookAlikes(std::span<Text> entries);

}  // namespace qd::words
