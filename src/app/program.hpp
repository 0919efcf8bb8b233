#pragma once

#include <functional>

#include "app/flags.hpp"

namespace qd::app {

/// Does what the flags ask: prints a report, or plays with or without a window.
void runProgram(const Flags& flags);

/// Runs `work` with logging set up. Turns what it throws into one message and an exit status: 2
/// for a bad flag or an unusable file, and 1 for anything else.
int exitStatusOf(const std::function<void()>& work);

}  // namespace qd::app
