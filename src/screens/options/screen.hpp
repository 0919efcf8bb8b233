#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::options {

/// Every setting, a section at a time. A change is applied and saved at once.
std::unique_ptr<Screen> open(Context& context);

}  // namespace qd::screens::options
