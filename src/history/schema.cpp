#include "history/schema.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <array>

#include "history/trouble.hpp"

namespace qd::history {
namespace {

// "Qdsh", in the file's header.
constexpr int kApplicationId = 0x51647368;
// How long to wait while another copy of the game is saving.
constexpr int kBusyMillis = 10'000;

// Released steps never change: add one, and a fixture of the version that it leaves behind.
constexpr const char* kVersion1 = R"(
    CREATE TABLE profiles (
        name TEXT PRIMARY KEY,
        chosen INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        token INTEGER NOT NULL UNIQUE,
        profile TEXT NOT NULL, started INTEGER NOT NULL, day INTEGER NOT NULL,
        mode TEXT NOT NULL, difficulty TEXT NOT NULL, list TEXT NOT NULL, length INTEGER NOT NULL,
        seed TEXT NOT NULL, practice INTEGER NOT NULL,
        finished INTEGER NOT NULL, counted INTEGER NOT NULL,
        seconds REAL NOT NULL, wpm REAL NOT NULL, raw REAL NOT NULL,
        accuracy REAL NOT NULL, consistency REAL NOT NULL,
        keys INTEGER NOT NULL, errors INTEGER NOT NULL, words INTEGER NOT NULL,
        crashes INTEGER NOT NULL, pauses INTEGER NOT NULL, score INTEGER NOT NULL);
    CREATE INDEX runs_by_day ON runs (profile, day) WHERE counted;
    CREATE TABLE keystrokes (
        token INTEGER NOT NULL UNIQUE,
        log TEXT NOT NULL);
    CREATE TABLE days (
        profile TEXT, day INTEGER,
        runs INTEGER NOT NULL, seconds REAL NOT NULL,
        wpm_sum REAL NOT NULL, accuracy_sum REAL NOT NULL,
        PRIMARY KEY (profile, day)) WITHOUT ROWID;
    CREATE TABLE skills (
        profile TEXT, keys TEXT,
        seconds REAL NOT NULL, miss_rate REAL NOT NULL, tries INTEGER NOT NULL, best REAL,
        PRIMARY KEY (profile, keys)) WITHOUT ROWID;
    CREATE TABLE records (
        profile TEXT, mode TEXT, difficulty TEXT, list TEXT, length INTEGER,
        wpm REAL NOT NULL, accuracy REAL NOT NULL, score INTEGER NOT NULL, ghost TEXT NOT NULL,
        PRIMARY KEY (profile, mode, difficulty, list, length));
    CREATE TABLE solved_levels (
        profile TEXT, level TEXT,
        PRIMARY KEY (profile, level)) WITHOUT ROWID;
)";
constexpr const char* kVersion2 = R"(
    ALTER TABLE runs ADD COLUMN scoring INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE records ADD COLUMN old_score INTEGER NOT NULL DEFAULT 0;
    UPDATE records SET old_score = score, score = 0;
    CREATE INDEX daily_runs ON runs (profile, day) WHERE mode = 'daily' AND NOT practice;
    CREATE TABLE acts (
        profile TEXT, act TEXT,
        finish INTEGER NOT NULL, clean INTEGER NOT NULL, goal INTEGER NOT NULL,
        wpm REAL NOT NULL, accuracy REAL NOT NULL, failures INTEGER NOT NULL,
        PRIMARY KEY (profile, act)) WITHOUT ROWID;
    CREATE TABLE mission_steps (
        profile TEXT, mission TEXT, token INTEGER,
        count INTEGER NOT NULL, counted INTEGER NOT NULL, done INTEGER NOT NULL,
        PRIMARY KEY (profile, mission, token)) WITHOUT ROWID;
    CREATE TABLE swaps (
        profile TEXT, mission TEXT, turn INTEGER NOT NULL,
        PRIMARY KEY (profile, mission)) WITHOUT ROWID;
    CREATE TABLE outfits (
        profile TEXT PRIMARY KEY, runner TEXT NOT NULL, trail TEXT NOT NULL) WITHOUT ROWID;
)";
// Older skills had no layout. They are kept under the empty name, and copied to each layout that
// had lessons. A primary key's columns come first, or SQLite 3.40's integrity check finds nulls in
// the others.
constexpr const char* kVersion3 = R"(
    CREATE TABLE notes (
        profile TEXT, topic TEXT, name TEXT, value TEXT NOT NULL,
        PRIMARY KEY (profile, topic, name)) WITHOUT ROWID;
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

}  // namespace

std::span<const char* const> migrations() {
    static constexpr std::array kSteps{kVersion1, kVersion2, kVersion3};
    return kSteps;
}

std::unique_ptr<SQLite::Database> openDatabase(const std::filesystem::path& file, int flags) {
    auto database = std::make_unique<SQLite::Database>(file.string(), flags, kBusyMillis);
    // Closing would otherwise fold a newer version's write-ahead log into its file.
    sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    SQLite::Statement header{*database, R"(
        SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id)"};
    header.executeStep();
    if (header.getColumn(0).getInt() != kApplicationId && header.getColumn(1).getInt() > 0) {
        throw UnusableFile{
            message("Cannot save your runs: the history file belongs to another program.")};
    }
    versionOf(*database);
    // With less, a power cut just after a commit can bring its journal back, which undoes it.
    database->exec("PRAGMA synchronous = EXTRA");
    return database;
}

int versionOf(SQLite::Database& database) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (version < 0 || version > std::ssize(migrations())) {
        throw UnusableFile{message(
            "Cannot save your runs: the history file is from a newer version of Quilldash.")};
    }
    return version;
}

void migrate(SQLite::Database& database, std::span<const char* const> steps) {
    if (versionOf(database) == std::ssize(steps)) {
        return;
    }
    SQLite::Transaction transaction{database, SQLite::TransactionBehavior::IMMEDIATE};
    checkIntegrity(database);
    // Read again under the lock: another copy may have got here first.
    for (const char* const step : steps.subspan(static_cast<std::size_t>(versionOf(database)))) {
        database.exec(step);
    }
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                              kApplicationId, steps.size()));
    transaction.commit();
}

std::unique_ptr<SQLite::Database> migratedCopyOf(SQLite::Database& database) {
    auto copy = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
    SQLite::Backup{*copy, database}.executeStep();
    migrate(*copy, migrations());
    return copy;
}

void checkIntegrity(SQLite::Database& database) {
    if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
        throw UnusableFile{kDamaged};
    }
}

}  // namespace qd::history
