#pragma once

#include <string>

#include "history/lessons/book.hpp"
#include "history/schema.hpp"

namespace qd::history {

/// Part of the step to version 3, which never changes once it is released.
inline constexpr const char* kLessonTables = "";

inline LessonBook readLessonBook(SQLite::Database& /*database*/, const std::string& /*profile*/) {
    return {};
}

}  // namespace qd::history
