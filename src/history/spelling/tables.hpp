#pragma once

#include <string>

#include "history/schema.hpp"
#include "history/spelling/book.hpp"

namespace qd::history {

/// Part of the step to version 3, which never changes once it is released.
inline constexpr const char* kSpellingTables = R"(
    CREATE TABLE spelling_tests (
        profile TEXT, token INTEGER, day INTEGER NOT NULL, started_ms INTEGER NOT NULL,
        kind TEXT NOT NULL, list TEXT NOT NULL, size INTEGER NOT NULL,
        PRIMARY KEY (profile, token)) WITHOUT ROWID;
    CREATE TABLE spelling_answers (
        profile TEXT, token INTEGER, number INTEGER, word TEXT NOT NULL, clue TEXT NOT NULL,
        sentence TEXT NOT NULL, language TEXT NOT NULL, clue_language TEXT NOT NULL,
        folder TEXT NOT NULL, capitals_count INTEGER NOT NULL, typed TEXT NOT NULL,
        is_right INTEGER NOT NULL, shown INTEGER NOT NULL,
        PRIMARY KEY (profile, token, number)) WITHOUT ROWID;
    CREATE TABLE spelling_removals (
        profile TEXT, token INTEGER, number INTEGER,
        PRIMARY KEY (profile, token, number)) WITHOUT ROWID;
)";

SpellingBook readSpellingBook(SQLite::Database& database, const std::string& profile);
/// Adds the test and those of its answers that are not there yet.
void writeSpellingTest(SQLite::Database& database, const std::string& profile,
                       const SpellingTest& test);
void writeSpellingRemoval(SQLite::Database& database, const std::string& profile, AnswerPlace miss);

}  // namespace qd::history
