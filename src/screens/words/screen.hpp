#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens {

/// Shows what each list holds, and lets the player use one or play it through.
std::unique_ptr<Screen> makeWordListScreen(Context& context);

}  // namespace qd::screens
