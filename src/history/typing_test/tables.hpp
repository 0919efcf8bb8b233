#pragma once

#include <string>

#include "history/schema.hpp"
#include "history/typing_test/book.hpp"

namespace qd::history {

/// Part of the step to version 3, which never changes once it is released.
inline constexpr const char* kTestTables = "";

inline TestBook readTestBook(SQLite::Database& /*database*/, const std::string& /*profile*/) {
    return {};
}

}  // namespace qd::history
