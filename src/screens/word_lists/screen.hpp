#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::word_lists {

/// Shows what each list holds, and lets the player use one or play it through.
std::unique_ptr<Screen> open(Context& context);

}  // namespace qd::screens::word_lists
