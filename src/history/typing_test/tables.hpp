#pragma once

#include <string>

#include "history/schema.hpp"
#include "history/typing_test/book.hpp"

namespace qd::history {

/// Tests need no table of their own: a run's kind is part of its list's name.
inline constexpr const char* kTestTables = "";

TestBook readTestBook(SQLite::Database& database, const std::string& profile);

}  // namespace qd::history
