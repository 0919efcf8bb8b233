#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "typing/adaptation/skills.hpp"
#include "typing/block_list.hpp"

namespace qd::typing {

inline constexpr std::size_t kDrillsOfSlowKeys = 12;

/// A drill: the missed words twice each, among `drills` of the `entries` that hold the weakest keys
/// and pairs.
std::vector<Text> practiceText(std::span<const Text> missedWords, const Skills& skills,
                               std::span<const Text> entries, const BlockList& blocked, Seed seed,
                               std::size_t drills = kDrillsOfSlowKeys);

}  // namespace qd::typing
