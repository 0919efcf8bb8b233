#pragma once

#include "history/profile.hpp"
#include "run/run_setup.hpp"

namespace qd {

struct Context;
struct RunRequest;

/// Turns the settings, the request and the player's history into a run. Throws `BadInput` if the
/// words cannot be read.
RunSetup makeRunSetup(Context& context, const RunRequest& request);

/// Which earlier runs this one is compared with.
Contest contestOf(const Context& context, const RunRequest& request);

}  // namespace qd
