#pragma once

#include <string>

#include "history/profile.hpp"
#include "history/schema.hpp"

// The rows of a profile's `Progress`. The caller holds the transaction.
namespace qd::history {

Progress readProgress(SQLite::Database& database, const std::string& profile);

/// In place of those of any earlier save of the run, so that nothing counts twice.
void writeMissionSteps(SQLite::Database& database, const std::string& profile,
                       const PlayedRun& run);
/// Adds to the level's record, which another copy may have changed. Once for a run.
void writeActTry(SQLite::Database& database, const std::string& profile, const ActTry& tried);
void writeSwap(SQLite::Database& database, const std::string& profile, const std::string& mission);
void writeOutfit(SQLite::Database& database, const std::string& profile, Outfit outfit);

}  // namespace qd::history
