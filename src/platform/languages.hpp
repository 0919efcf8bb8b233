#pragma once

#include <string>
#include <vector>

namespace qd::platform {

/// The languages that the player has set the system to, the best liked first, as the system spells
/// them: `de_AT.UTF-8` or `de-AT`.
std::vector<std::string> preferredLanguages();

}  // namespace qd::platform
