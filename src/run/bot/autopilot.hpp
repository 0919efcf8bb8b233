#pragma once

#include <optional>

#include "core/input.hpp"
#include "run/run.hpp"

namespace qd::run {

/// The key that an eager player would press next: every space, every side word that is on offer,
/// and the super phrase in a slow leap. None once the run is over.
std::optional<Stroke> suggestKey(const Run& run);

}  // namespace qd::run
