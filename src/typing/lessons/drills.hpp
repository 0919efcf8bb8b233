#pragma once

#include "core/random.hpp"
#include "typing/keyboard/layout.hpp"

namespace qd::typing {

/// A few presses of `key` and of a neighbour among `known`, such as `frf`, which cannot be read as
/// a word. The caller checks it against the block list.
Text drillOf(char32_t key, TextView known, const KeyboardLayout& layout, Random& random);

}  // namespace qd::typing
