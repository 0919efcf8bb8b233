#pragma once

#include <optional>

#include "core/input.hpp"
#include "run/run.hpp"

namespace qd::run {

/// The key that an eager player would press next: every space, and every side word that is simply
/// good. The seed picks its pairs, dares and cards. None once the run is over.
std::optional<Stroke> suggestKey(const Run& run);

}  // namespace qd::run
