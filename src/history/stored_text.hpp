#pragma once

#include <string>
#include <string_view>

#include "run/run_setup.hpp"
#include "typing/key_log.hpp"

namespace qd::history {

// How a run's keys and a record's ghost are written in their cells.

/// A line a key: milliseconds since the one before, the verdict's initial, the character typed,
/// and the one wanted if it differs.
std::string keystrokesAsText(const typing::KeyLog& log);
/// What `isVaried` judges, from a stored log.
Text openingFromText(std::string_view text);
/// The milliseconds that each character took, each followed by a space.
std::string ghostAsText(const run::Ghost& ghost);
run::Ghost ghostFromText(std::string_view text);

}  // namespace qd::history
