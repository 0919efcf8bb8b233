#pragma once

#include <memory>

#include "screens/screen.hpp"

namespace qd::screens {

struct Context;

/// Chooses or makes a profile. It pops itself when left.
std::unique_ptr<Screen> makeProfileScreen(Context& context);

}  // namespace qd::screens
