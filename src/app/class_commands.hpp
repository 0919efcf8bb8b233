#pragma once

#include <string>

#include "app/content.hpp"
#include "app/flags.hpp"

// The flags that a parent or teacher uses without opening the window. Each throws `BadInput`.
namespace qd::app {

/// With `--profile`, that profile's own values stand in their places and are marked.
std::string settingsInForce(const Flags& flags, const Content& content);
void exportHistory(const Flags& flags, const Content& content);
/// Whichever are asked for, in that order.
void importAndReport(const Flags& flags, const Content& content);

}  // namespace qd::app
