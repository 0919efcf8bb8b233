#pragma once

#include <span>
#include <vector>

#include "typing/adaptation/skills.hpp"

namespace qd::typing {

/// A weight for each entry, so that text drawn by them holds up to three times as much of each
/// weak spot that they can spell. Empty if there is nothing to lean towards.
std::vector<double> weightsTowards(const Skills& skills, std::span<const Text> entries);

}  // namespace qd::typing
