#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/units.hpp"
#include "history/schema.hpp"

// Changes to whole profiles. The caller holds the transaction, so each is made wholly or not at
// all.
namespace qd::history {

/// Without the spaces at its ends. Throws `BadInput` if it is blank, too long or not text.
std::string checkedProfileName(const std::string& name);

/// Those that the file holds, without the `Player` that a start may fall back on.
std::vector<std::string> storedProfileNames(SQLite::Database& database);

/// Returns false if a profile has that name already, in any letter case.
bool enrol(SQLite::Database& database, const std::string& name);
/// Throws `BadInput` if another profile has the new name.
void renameProfile(SQLite::Database& database, const std::string& from, const std::string& to);
/// Every run is kept. Of two records, medals or weak keys the better stays, and of two choices,
/// that of `into`.
void mergeProfiles(SQLite::Database& database, const std::string& from, const std::string& into);
void deleteProfile(SQLite::Database& database, const std::string& name);

struct Imported {
    int newProfiles{};
    int newRuns{};
};
/// Merges each of the source's profiles into the one of the same name. A second time adds nothing.
Imported importProfiles(SQLite::Database& database, SQLite::Database& source);

/// What deleting a profile would take.
struct Belongings {
    int runs{};
    int records{};
    int medals{};
    int spellingTests{};
};
Belongings belongingsOf(SQLite::Database& database, const std::string& name);

/// By profile, from the first day to the last. Runs that count for nothing else count here.
std::map<std::string, Seconds> typingTimesBetween(SQLite::Database& database,
                                                  std::chrono::sys_days first,
                                                  std::chrono::sys_days last);

}  // namespace qd::history
