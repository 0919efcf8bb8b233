#pragma once

#include <filesystem>
#include <memory>

#include "history/schema.hpp"

// Histories that are only read. Each comes at today's version, whatever its file has.
namespace qd::history {

/// The one in a data folder, or an empty one if it has none. Throws as `openDatabase` does.
std::unique_ptr<SQLite::Database> openToRead(const std::filesystem::path& folder);

inline constexpr std::uintmax_t kLargestImportMegabytes = 1024;

/// Another computer's, whole and checked, in memory. Nothing is written to the file or beside it.
/// Throws `BadInput`, naming the file and the cause.
std::unique_ptr<SQLite::Database> copyToImport(const std::filesystem::path& file);

}  // namespace qd::history
