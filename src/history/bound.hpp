#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

namespace qd::history {

/// A statement with its first parameters filled in.
template <typename... Values>
SQLite::Statement bound(SQLite::Database& database, const char* sql, const Values&... values) {
    SQLite::Statement statement{database, sql};
    [[maybe_unused]] int index = 0;
    (statement.bind(++index, values), ...);
    return statement;
}

}  // namespace qd::history
