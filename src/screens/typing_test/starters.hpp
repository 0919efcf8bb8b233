#pragma once

#include <functional>
#include <memory>

#include "screens/typing_test/line.hpp"

namespace qd::screens::typing_test {

/// A few usual tests, for a profile that has never chosen one.
std::unique_ptr<Screen> openStarters(Context& context,
                                     const std::function<void(const LineState&)>& chosen);

}  // namespace qd::screens::typing_test
