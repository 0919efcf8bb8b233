#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::grown_ups {

/// Every profile's progress on one page, and all that a parent or teacher does for them. Throws
/// `BadInput` if the history cannot be read.
std::unique_ptr<Screen> open(Context& context);

}  // namespace qd::screens::grown_ups
