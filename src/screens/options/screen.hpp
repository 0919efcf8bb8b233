#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens {

/// Every setting, a section at a time. A change is applied and saved at once.
std::unique_ptr<Screen> makeOptionsScreen(Context& context);

}  // namespace qd::screens
