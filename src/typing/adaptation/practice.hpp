#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "typing/adaptation/skills.hpp"
#include "typing/block_list.hpp"

namespace qd::typing {

/// A short drill: the missed words twice each, among `entries` that hold the slowest keys and
/// pairs.
std::vector<Text> practiceText(std::span<const Text> missedWords, const Skills& skills,
                               std::span<const Text> entries, const BlockList& blocked, Seed seed);

}  // namespace qd::typing
