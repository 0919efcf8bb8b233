#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::map {

/// The open missions, where a stale one can be swapped.
std::unique_ptr<Screen> openMissions(Context& context);

}  // namespace qd::screens::map
