#pragma once

#include <filesystem>
#include <memory>
#include <span>

namespace SQLite {
class Database;
}

namespace qd::history {

/// The SQL that takes a history from each version to the next, starting from an empty file.
std::span<const char* const> migrations();

/// Opens a file without changing it. `flags` are SQLite's. Throws `UnusableFile` if it belongs
/// to another program or a newer version.
std::unique_ptr<SQLite::Database> openDatabase(const std::filesystem::path& file, int flags);

/// Zero for an empty file.
int versionOf(SQLite::Database& database);

/// Applies the steps that the database has not had, all or none.
void migrate(SQLite::Database& database, std::span<const char* const> steps);

/// In memory, for reading an older file that cannot or need not be changed.
std::unique_ptr<SQLite::Database> migratedCopyOf(SQLite::Database& database);

/// Reads every page, and compares each index with its table. Throws `UnusableFile` at damage.
void checkIntegrity(SQLite::Database& database);

}  // namespace qd::history
