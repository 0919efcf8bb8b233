#pragma once

#include <string>

#include "history/lessons/book.hpp"
#include "history/schema.hpp"

namespace qd::history {

LessonBook readLessonBook(SQLite::Database& database, const std::string& profile);
void writeLessonTry(SQLite::Database& database, const std::string& profile,
                    const std::string& layout, const LessonTry& tried);
void writeGrant(SQLite::Database& database, const std::string& profile, const std::string& layout,
                TextView keys);
/// Gives a layout the skills and released keys that have none, unless it has its own.
void claimForLayout(SQLite::Database& database, const std::string& profile,
                    const std::string& layout);

}  // namespace qd::history
