#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::typing_test {

/// From the title: the remembered test, or the first time, a few to choose from.
std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request);
/// Plays a request at once.
std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request);
/// What stands beside its name on the title.
Text status(Context& context);

}  // namespace qd::screens::typing_test
