#include "history/lessons/tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.hpp"
#include "history/bound.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::history {

LessonBook readLessonBook(SQLite::Database& database, const std::string& profile) {
    LessonBook book;
    SQLite::Statement row = bound(database, R"(
        SELECT layout, token, started, lesson, outcome, stars, presses, hard_key, wpm, gentle
        FROM lesson_tries WHERE profile = ? ORDER BY started, turn)",
                                  profile);
    while (row.executeStep()) {
        const auto outcome = fromName<typing::LessonOutcome>(row.getColumn(4).getString());
        const Text key = toText(row.getColumn(7).getString());
        book[row.getColumn(0).getString()].tries.push_back(
            {.token = RunToken{row.getColumn(1).getInt64()},
             .startedAt =
                 std::chrono::sys_seconds{std::chrono::seconds{row.getColumn(2).getInt64()}},
             .lesson = row.getColumn(3).getString(),
             .verdict = {.outcome = outcome.value_or(typing::LessonOutcome::Practising),
                         .stars = std::clamp(row.getColumn(5).getInt(), 0, 3),
                         .presses = row.getColumn(6).getInt(),
                         .key = key.empty() ? std::nullopt : std::optional{key.front()}},
             .speed = Wpm{row.getColumn(8).getDouble()},
             .gentle = row.getColumn(9).getInt() != 0});
    }
    SQLite::Statement grant =
        bound(database, "SELECT layout, keys FROM granted_keys WHERE profile = ?", profile);
    while (grant.executeStep()) {
        Text& granted = book[grant.getColumn(0).getString()].granted;
        granted = typing::joined(granted, toText(grant.getColumn(1).getString()));
        std::ranges::sort(granted);
    }
    SQLite::Statement best =
        bound(database, "SELECT layout, keys, best FROM released_keys WHERE profile = ?", profile);
    while (best.executeStep()) {
        for (const char32_t key : toText(best.getColumn(1).getString())) {
            book[best.getColumn(0).getString()].released[key] =
                best.isColumnNull(2) ? std::nullopt
                                     : std::optional{Seconds{best.getColumn(2).getDouble()}};
        }
    }
    return book;
}

void writeLessonTry(SQLite::Database& database, const std::string& profile,
                    const std::string& layout, const LessonTry& tried) {
    const typing::LessonVerdict& verdict = tried.verdict;
    // `turn` orders those that began in the same second.
    bound(database, R"(
        INSERT OR IGNORE INTO lesson_tries VALUES (?1, ?2, ?3, ?4, ?5,
            (SELECT count(*) FROM lesson_tries WHERE profile = ?1), ?6, ?7, ?8, ?9, ?10, ?11))",
          profile, static_cast<std::int64_t>(tried.token), layout, tried.lesson,
          std::int64_t{tried.startedAt.time_since_epoch().count()},
          std::string{nameOf(verdict.outcome)}, verdict.stars, verdict.presses,
          verdict.key ? toUtf8(*verdict.key) : std::string{}, tried.speed.value, int{tried.gentle})
        .exec();
}

void writeGrant(SQLite::Database& database, const std::string& profile, const std::string& layout,
                TextView keys) {
    bound(database, "INSERT OR IGNORE INTO granted_keys VALUES (?, ?, ?)", profile, layout,
          toUtf8(keys))
        .exec();
}

void claimForLayout(SQLite::Database& database, const std::string& profile,
                    const std::string& layout) {
    for (const char* const table : {"skills", "released_keys"}) {
        const std::string count =
            fmt::format("SELECT count(*) FROM {} WHERE profile = ? AND layout = ?", table);
        SQLite::Statement own = bound(database, count.c_str(), profile, layout);
        own.executeStep();
        const std::string claim =
            own.getColumn(0).getInt() > 0
                ? fmt::format("DELETE FROM {} WHERE profile = ? AND layout = '' AND layout != ?",
                              table)
                : fmt::format("UPDATE {} SET layout = ?2 WHERE profile = ?1 AND layout = ''",
                              table);
        own.reset();
        bound(database, claim.c_str(), profile, layout).exec();
    }
}

}  // namespace qd::history
