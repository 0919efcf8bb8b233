#pragma once

#include "core/unicode.hpp"
#include "run/run.hpp"

namespace qd::screens::play {

/// The line above the ribbon: a warning about the keyboard, how to go on, or for a `newcomer`,
/// what the coming badge means. Empty if there is nothing to say.
Text hintFor(const run::Run& run, bool newcomer);

}  // namespace qd::screens::play
