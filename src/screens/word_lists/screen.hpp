#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::word_lists {

/// Shows what each list holds, and lets the player use one or play it through.
std::unique_ptr<Screen> open(Context& context);
/// Plays a list or a text through.
std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request);

}  // namespace qd::screens::word_lists
