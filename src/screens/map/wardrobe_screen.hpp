#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::map {

/// The runners and trails to choose from, and every unlock in its order.
std::unique_ptr<Screen> openWardrobe(Context& context);

}  // namespace qd::screens::map
