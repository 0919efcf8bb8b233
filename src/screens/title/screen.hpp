#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens {

/// The logo and the main menu, over a run by the simulated typist.
std::unique_ptr<Screen> makeTitleScreen(Context& context);

}  // namespace qd::screens
