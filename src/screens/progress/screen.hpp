#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::progress {

/// Speed and accuracy over time, records and weak keys.
std::unique_ptr<Screen> open(Context& context);

}  // namespace qd::screens::progress
