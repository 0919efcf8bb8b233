#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::map {

/// The words rain back on the island, and then the credits roll. It closes itself onto whichever
/// screen is below.
std::unique_ptr<Screen> openEnding(Context& context);

}  // namespace qd::screens::map
