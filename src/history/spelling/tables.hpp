#pragma once

#include <string>

#include "history/schema.hpp"
#include "history/spelling/book.hpp"

namespace qd::history {

SpellingBook readSpellingBook(SQLite::Database& database, const std::string& profile);
/// Adds the test and those of its answers that are not there yet.
void writeSpellingTest(SQLite::Database& database, const std::string& profile,
                       const SpellingTest& test);
void writeSpellingRemoval(SQLite::Database& database, const std::string& profile, AnswerPlace miss);

}  // namespace qd::history
