#pragma once

#include <optional>
#include <string>

#include "core/events.hpp"

namespace qd::app {

/// The event as a line of JSON, if it is one of those in docs/playing/flags.md.
std::optional<std::string> eventLine(const Event& event, Seconds playTime);

}  // namespace qd::app
