#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::races {

/// Asks whom to race.
std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request);
/// Starts the race that the request names, or hosts or joins its room. Throws `BadInput` if the
/// words are unusable.
std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request);
/// For the title: the cup that is next.
Text status(const Context& context);

}  // namespace qd::screens::races
