#include "history/roster.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/errors.hpp"
#include "core/language/translation.hpp"
#include "core/text/text_file.hpp"
#include "history/bound.hpp"
#include "history/tables.hpp"

namespace qd::history {
namespace {

/// Holds a profile's rows for the length of an import. No player's name has a control character.
constexpr const char* kIncoming = "\tincoming";

// Each puts into the row of ?2 what is better in the row of ?1. Other tables hold facts, which add
// up.
constexpr std::array kKeepTheBetter{
    R"(UPDATE records AS kept SET wpm = other.wpm, accuracy = other.accuracy, ghost = other.ghost
       FROM records AS other WHERE other.profile = ?1 AND kept.profile = ?2 AND other.wpm > kept.wpm
       AND (other.mode, other.difficulty, other.list, other.length) =
           (kept.mode, kept.difficulty, kept.list, kept.length))",
    R"(UPDATE records AS kept
       SET score = max(kept.score, other.score), old_score = max(kept.old_score, other.old_score)
       FROM records AS other WHERE other.profile = ?1 AND kept.profile = ?2
       AND (other.mode, other.difficulty, other.list, other.length) =
           (kept.mode, kept.difficulty, kept.list, kept.length))",
    R"(UPDATE acts AS kept
       SET finish = kept.finish OR other.finish, clean = kept.clean OR other.clean,
           goal = kept.goal OR other.goal, wpm = max(kept.wpm, other.wpm),
           accuracy = max(kept.accuracy, other.accuracy)
       FROM acts AS other WHERE other.profile = ?1 AND kept.profile = ?2 AND other.act = kept.act)",
    R"(UPDATE mission_steps AS kept
       SET count = max(kept.count, other.count), counted = kept.counted OR other.counted,
           done = kept.done OR other.done
       FROM mission_steps AS other WHERE other.profile = ?1 AND kept.profile = ?2
       AND (other.mission, other.token) = (kept.mission, kept.token))",
    R"(UPDATE skills AS kept
       SET best = coalesce(min(kept.best, other.best), kept.best, other.best),
           seconds = iif(other.tries > kept.tries, other.seconds, kept.seconds),
           miss_rate = iif(other.tries > kept.tries, other.miss_rate, kept.miss_rate),
           tries = max(kept.tries, other.tries)
       FROM skills AS other WHERE other.profile = ?1 AND kept.profile = ?2
       AND (other.layout, other.keys) = (kept.layout, kept.keys))",
};

std::vector<std::string> firstColumnOf(SQLite::Statement rows) {
    std::vector<std::string> values;
    while (rows.executeStep()) {
        values.push_back(rows.getColumn(0).getString());
    }
    return values;
}

/// Asked of the file, so that a new table cannot be forgotten.
std::vector<std::string> tablesOfProfiles(SQLite::Database& database) {
    return firstColumnOf(bound(database, R"(
        SELECT each.name FROM sqlite_master AS each, pragma_table_info(each.name) AS field
        WHERE each.type = 'table' AND field.name = 'profile')"));
}

void forEachTable(SQLite::Database& database, const char* pattern, const auto&... values) {
    for (const std::string& table : tablesOfProfiles(database)) {
        bound(database, fmt::format(fmt::runtime(pattern), table).c_str(), values...).exec();
    }
}

int countOf(SQLite::Statement query) {
    query.executeStep();
    return query.getColumn(0).getInt();
}

void dropRows(SQLite::Database& database, const std::string& name) {
    bound(database,
          "DELETE FROM keystrokes WHERE token IN (SELECT token FROM runs WHERE profile = ?)", name)
        .exec();
    forEachTable(database, "DELETE FROM {} WHERE profile = ?", name);
    bound(database, "DELETE FROM profiles WHERE name = ?", name).exec();
}

/// Or a history whose profiles have only been visited would bring back `Player` to start with.
void makeAllChoosable(SQLite::Database& database) {
    database.exec("UPDATE profiles SET chosen = max(chosen, 0)");
}

void moveRows(SQLite::Database& database, const std::string& from, const std::string& into) {
    for (const char* sql : kKeepTheBetter) {
        bound(database, sql, from, into).exec();
    }
    forEachTable(database, "UPDATE OR IGNORE {} SET profile = ?2 WHERE profile = ?1", from, into);
    dropRows(database, from);
    bound(database, "DELETE FROM days WHERE profile = ?", into).exec();
    bound(database, R"(
        INSERT INTO days SELECT profile, day, count(*), sum(seconds), sum(wpm), sum(accuracy)
        FROM runs WHERE profile = ? AND counted GROUP BY day)",
          into)
        .exec();
}

/// Runs `sql` with the columns of each row as its values.
void feed(SQLite::Statement rows, SQLite::Database& database, const std::string& sql) {
    SQLite::Statement each{database, sql};
    while (rows.executeStep()) {
        for (int index = 0; index < rows.getColumnCount(); ++index) {
            const SQLite::Column value = rows.getColumn(index);
            if (value.isInteger()) {
                each.bind(index + 1, value.getInt64());
            } else if (value.isFloat()) {
                each.bind(index + 1, value.getDouble());
            } else if (value.isNull()) {
                each.bind(index + 1);
            } else {
                each.bind(index + 1, value.getString());
            }
        }
        each.exec();
        each.reset();
    }
}

void copyAsIncoming(SQLite::Database& database, SQLite::Database& source, const std::string& name) {
    // A run that was still going at an earlier import gives way to its later self.
    const auto lengths = [&] {
        return bound(source, "SELECT token, keys, finished FROM runs WHERE profile = ?", name);
    };
    constexpr std::string_view kOutgrown = "runs WHERE token = ?1 AND (keys, finished) < (?2, ?3)";
    feed(lengths(), database,
         fmt::format("DELETE FROM keystrokes WHERE token IN (SELECT token FROM {})", kOutgrown));
    feed(lengths(), database, fmt::format("DELETE FROM {}", kOutgrown));

    for (const std::string& table : tablesOfProfiles(database)) {
        const auto fields =
            firstColumnOf(bound(database,
                                "SELECT '\"' || name || '\"' FROM pragma_table_info(?) WHERE name "
                                "NOT IN ('id', 'profile')",
                                table));
        const std::string list = fmt::format("{}", fmt::join(fields, ", "));
        const std::vector<std::string_view> places(fields.size(), "?");
        // Without the index, which would put runs out of the order that they were played in.
        const std::string query =
            fmt::format("SELECT ?, {} FROM {} NOT INDEXED WHERE profile = ?", list, table);
        feed(bound(source, query.c_str(), kIncoming, name), database,
             fmt::format("INSERT OR IGNORE INTO {} (profile, {}) VALUES (?, {})", table, list,
                         fmt::join(places, ", ")));
    }
    feed(bound(source,
               "SELECT token, log FROM keystrokes JOIN runs USING (token) WHERE profile = ?", name),
         database, "INSERT OR IGNORE INTO keystrokes VALUES (?, ?)");
}

}  // namespace

std::string checkedProfileName(const std::string& name) {
    const Text text = isUtf8(name) ? toText(trimmed(name)) : Text{};
    if (text.empty() || text.size() > kLongestProfileName || std::ranges::any_of(text, isControl)) {
        throw BadInput{toUtf8(tr("A profile's name is 1 to {most} characters of UTF-8 text.",
                                 {{"most", kLongestProfileName}}))};
    }
    return toUtf8(text);
}

std::vector<std::string> storedProfileNames(SQLite::Database& database) {
    return firstColumnOf(bound(database, "SELECT name FROM profiles ORDER BY rowid"));
}

bool enrol(SQLite::Database& database, const std::string& name) {
    const std::string checked = checkedProfileName(name);
    return !findProfile(storedProfileNames(database), checked) &&
           bound(database, "INSERT INTO profiles VALUES (?, 0)", checked).exec() > 0;
}

void renameProfile(SQLite::Database& database, const std::string& from, const std::string& to) {
    const std::string checked = checkedProfileName(to);
    addProfile(database, from);
    makeAllChoosable(database);
    if (const auto taken = findProfile(readProfileNames(database), checked);
        taken && taken != from) {
        throw BadInput{toUtf8(tr("There is already a profile called {name}.", {{"name", *taken}}))};
    }
    forEachTable(database, "UPDATE {} SET profile = ?2 WHERE profile = ?1", from, checked);
    bound(database, "UPDATE profiles SET name = ?2 WHERE name = ?1", from, checked).exec();
}

void mergeProfiles(SQLite::Database& database, const std::string& from, const std::string& into) {
    if (from != into) {
        addProfile(database, into);
        makeAllChoosable(database);
        moveRows(database, from, into);
    }
}

void deleteProfile(SQLite::Database& database, const std::string& name) {
    // So that what a child typed is not left in the file's free pages.
    database.exec("PRAGMA secure_delete = ON");
    makeAllChoosable(database);
    dropRows(database, name);
}

Imported importProfiles(SQLite::Database& database, SQLite::Database& source) {
    const auto runs = [&database] { return countOf(bound(database, "SELECT count(*) FROM runs")); };
    Imported imported{.newRuns = -runs()};
    for (const std::string& name : storedProfileNames(source)) {
        imported.newProfiles += enrol(database, name) ? 1 : 0;
        copyAsIncoming(database, source, name);
        moveRows(database, kIncoming, storedName(database, checkedProfileName(name)));
    }
    imported.newRuns += runs();
    return imported;
}

Belongings belongingsOf(SQLite::Database& database, const std::string& name) {
    const auto count = [&](const char* sql) { return countOf(bound(database, sql, name)); };
    return {.runs = count("SELECT count(*) FROM runs WHERE profile = ?"),
            .records = count("SELECT count(*) FROM records WHERE profile = ?"),
            .medals = count("SELECT total(finish + clean + goal) FROM acts WHERE profile = ?"),
            .spellingTests = count("SELECT count(*) FROM spelling_tests WHERE profile = ?")};
}

std::map<std::string, Seconds> typingTimesBetween(SQLite::Database& database,
                                                  std::chrono::sys_days first,
                                                  std::chrono::sys_days last) {
    std::map<std::string, Seconds> times;
    SQLite::Statement row =
        bound(database,
              "SELECT profile, sum(seconds) FROM runs WHERE day BETWEEN ? AND ? GROUP BY profile",
              std::int64_t{first.time_since_epoch().count()},
              std::int64_t{last.time_since_epoch().count()});
    while (row.executeStep()) {
        times[row.getColumn(0).getString()] = Seconds{row.getColumn(1).getDouble()};
    }
    return times;
}

}  // namespace qd::history
