#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::spelling {

/// A run through the request's list, in which each word is said as the caret comes to it.
std::unique_ptr<Screen> openPractice(Context& context, const game::RunRequest& request);

}  // namespace qd::screens::spelling
