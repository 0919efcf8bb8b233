#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::profiles {

/// Chooses or makes a profile.
std::unique_ptr<Screen> open(Context& context);

}  // namespace qd::screens::profiles
