#pragma once

#include <string>
#include <vector>

#include "history/profile.hpp"
#include "history/schema.hpp"

// Reads and writes the rows of a history. The caller holds the transaction.
namespace qd::history {

/// The one to start with comes first.
std::vector<std::string> readProfileNames(SQLite::Database& database);
/// The name as it is spelt in the file, where another copy of the game may have just put it.
std::string storedName(SQLite::Database& database, const std::string& profile);
Profile readProfile(SQLite::Database& database, const std::string& profile);

/// Unless it is there.
void addProfile(SQLite::Database& database, const std::string& profile);
void writeChoice(SQLite::Database& database, const std::string& profile);
void writeSolved(SQLite::Database& database, const std::string& profile, const std::string& level);
/// The run's row, keystrokes and missions, in place of any earlier save, and its day's totals.
void writeRun(SQLite::Database& database, const std::string& profile, const PlayedRun& run);
/// What an ended run adds to the skills, records and medals, which another copy may have changed.
void writeLearning(SQLite::Database& database, const std::string& profile, const PlayedRun& run);

}  // namespace qd::history
