#include "history/schema.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <optional>

#include "history/lessons/tables.hpp"
#include "history/spelling/tables.hpp"
#include "history/typing_test/tables.hpp"

namespace qd::history {
namespace {

// "Qdsh", in the file's header.
constexpr int kApplicationId = 0x51647368;
// How long to wait while another copy of the game is saving.
constexpr int kBusyMillis = 10'000;
constexpr Message kDamaged = message("Cannot save your runs: the history file is damaged.");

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
constexpr const char* kNoteTable = R"(
    CREATE TABLE notes (
        profile TEXT, topic TEXT, name TEXT, value TEXT NOT NULL,
        PRIMARY KEY (profile, topic, name)) WITHOUT ROWID;
)";

int sqliteCodeOf(const std::exception& fault) {
    const auto* const sqlite = dynamic_cast<const SQLite::Exception*>(&fault);
    constexpr int kPrimaryCodeBits = 0xFF;
    return sqlite == nullptr ? SQLITE_OK : sqlite->getErrorCode() & kPrimaryCodeBits;
}

/// A lock that the file system refuses, as opposed to one that someone else holds.
bool isLockFailure(const std::exception& fault) {
    constexpr std::array kCodes{SQLITE_IOERR_LOCK, SQLITE_IOERR_RDLOCK, SQLITE_IOERR_UNLOCK,
                                SQLITE_IOERR_CHECKRESERVEDLOCK};
    const auto* const sqlite = dynamic_cast<const SQLite::Exception*>(&fault);
    return sqlite != nullptr && std::ranges::count(kCodes, sqlite->getExtendedErrorCode()) > 0;
}

/// Each has its cause between a colon and a full stop, where `causeOf` finds it.
std::optional<Message> sentenceFor(const std::exception& fault) {
    if (const auto* const unusable = dynamic_cast<const UnusableFile*>(&fault)) {
        return unusable->sentence;
    }
    if (isLockFailure(fault)) {
        return message(
            "Cannot save your runs: the history file cannot be locked, as happens on network "
            "drives. Start the game with --data-dir and a folder on this computer.");
    }
    switch (sqliteCodeOf(fault)) {
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return kDamaged;
        case SQLITE_FULL:
            return message("Cannot save your runs: the disk is full.");
        case SQLITE_IOERR:
            return message("Cannot save your runs: the disk is full or failing.");
        case SQLITE_READONLY:
            return message("Cannot save your runs: the history file or its folder is read-only.");
        case SQLITE_CANTOPEN:
        case SQLITE_PERM:
            return message("Cannot save your runs: the data folder cannot be written to.");
        case SQLITE_BUSY:
            return message(
                "Cannot save your runs: another program or a network drive has locked the history "
                "file. On a network drive, start the game with --data-dir and a folder on this "
                "computer.");
        default:
            return std::nullopt;
    }
}

}  // namespace

std::span<const char* const> migrations() {
    static const std::string version3 =
        std::string{kNoteTable} + kLessonTables + kSpellingTables + kTestTables;
    static const std::array steps{kVersion1, kVersion2, version3.c_str()};
    return steps;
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

bool mayClear(const std::exception& fault) {
    constexpr std::array kPassing{SQLITE_BUSY,     SQLITE_LOCKED,   SQLITE_FULL, SQLITE_IOERR,
                                  SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PERM, SQLITE_NOMEM};
    return std::ranges::count(kPassing, sqliteCodeOf(fault)) > 0;
}

std::string troubleOf(const std::exception& fault) {
    return toUtf8(tr(sentenceFor(fault).value_or(message("Cannot save your runs: {cause}.")),
                     {{"cause", asOneLine(fault.what())}}));
}

std::string causeOf(const std::exception& fault) {
    const auto sentence = sentenceFor(fault);
    if (!sentence) {
        return fault.what();
    }
    const std::string_view cause = sentence->english.substr(sentence->english.find(": ") + 2);
    return std::string{cause.substr(0, cause.size() - 1)};
}

}  // namespace qd::history
