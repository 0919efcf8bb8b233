#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::title {

/// The logo and the main menu, over a run by the simulated typist.
std::unique_ptr<Screen> open(Context& context);

}  // namespace qd::screens::title
