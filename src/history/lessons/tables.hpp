#pragma once

#include <string>

#include "history/lessons/book.hpp"
#include "history/schema.hpp"

namespace qd::history {

/// Part of the step to version 3, which never changes once it is released. Older skills had no
/// layout. They are kept under the empty name, and copied to each layout that had lessons.
/// A primary key's columns come first, or SQLite 3.40's integrity check finds nulls in the others.
inline constexpr const char* kLessonTables = R"(
    CREATE TABLE lesson_tries (
        profile TEXT, token INTEGER,
        layout TEXT NOT NULL, lesson TEXT NOT NULL, started INTEGER NOT NULL, turn INTEGER NOT NULL,
        outcome TEXT NOT NULL, stars INTEGER NOT NULL, presses INTEGER NOT NULL,
        hard_key TEXT NOT NULL, wpm REAL NOT NULL, gentle INTEGER NOT NULL,
        PRIMARY KEY (profile, token)) WITHOUT ROWID;
    CREATE TABLE granted_keys (
        profile TEXT, layout TEXT, keys TEXT,
        PRIMARY KEY (profile, layout, keys)) WITHOUT ROWID;
    CREATE TABLE released_keys (
        profile TEXT, layout TEXT, keys TEXT, best REAL,
        PRIMARY KEY (profile, layout, keys)) WITHOUT ROWID;
    CREATE TABLE taught AS
        SELECT DISTINCT profile, lower(list) AS layout FROM runs WHERE mode = 'lessons';
    INSERT INTO released_keys
        SELECT profile, coalesce(layout, ''), keys, best
        FROM skills LEFT JOIN taught USING (profile) WHERE length(keys) = 1;
    ALTER TABLE skills RENAME TO old_skills;
    CREATE TABLE skills (
        profile TEXT, layout TEXT, keys TEXT,
        seconds REAL NOT NULL, miss_rate REAL NOT NULL, tries INTEGER NOT NULL, best REAL,
        PRIMARY KEY (profile, layout, keys)) WITHOUT ROWID;
    INSERT INTO skills SELECT profile, '', keys, seconds, miss_rate, tries, best FROM old_skills;
    INSERT OR IGNORE INTO skills
        SELECT profile, layout, keys, seconds, miss_rate, tries, best
        FROM old_skills JOIN taught USING (profile);
    DROP TABLE old_skills;
    DROP TABLE taught;
)";

LessonBook readLessonBook(SQLite::Database& database, const std::string& profile);
void writeLessonTry(SQLite::Database& database, const std::string& profile,
                    const std::string& layout, const LessonTry& tried);
void writeGrant(SQLite::Database& database, const std::string& profile, const std::string& layout,
                TextView keys);
/// Gives a layout the skills and released keys that have none, unless it has its own.
void claimForLayout(SQLite::Database& database, const std::string& profile,
                    const std::string& layout);

}  // namespace qd::history
