#include "history/tables.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

#include "history/adventure/tables.hpp"
#include "history/bound.hpp"
#include "history/lessons/tables.hpp"
#include "history/speeds/tables.hpp"
#include "history/spelling/tables.hpp"
#include "history/stored_text.hpp"

namespace qd::history {
namespace {

using HistoryRow = SQLite::Statement;

/// The `chosen` of a profile that only `--profile` has asked for, which no start falls back on.
constexpr int kOnlyVisited = -1;
/// The rules that a run is scored by. Scores by other rules are not comparable.
constexpr int kScoring = 2;

std::int64_t dayNumberOf(const PlayedRun& run) {
    return run.day.time_since_epoch().count();
}

using SkillsByLayout = decltype(Profile::skillsByLayout);

SkillsByLayout readSkills(SQLite::Database& database, const std::string& profile) {
    SkillsByLayout skills;
    HistoryRow row =
        bound(database,
              "SELECT keys, seconds, miss_rate, tries, best, layout FROM skills WHERE profile = ?",
              profile);
    while (row.executeStep()) {
        typing::Skill& skill =
            skills[row.getColumn(5).getString()][toText(row.getColumn(0).getString())];
        skill = {Seconds{row.getColumn(1).getDouble()}, row.getColumn(2).getDouble(),
                 row.getColumn(3).getInt()};
        if (!row.isColumnNull(4)) {
            skill.best = Seconds{row.getColumn(4).getDouble()};
        }
    }
    return skills;
}

std::map<Contest, Record> readRecords(SQLite::Database& database, const std::string& profile) {
    std::map<Contest, Record> records;
    HistoryRow row = bound(database, R"(
        SELECT mode, difficulty, list, length, wpm, accuracy, score, ghost, old_score
        FROM records WHERE profile = ?)",
                           profile);
    while (row.executeStep()) {
        const auto mode = fromName<Mode>(row.getColumn(0).getString());
        const auto difficulty = fromName<Difficulty>(row.getColumn(1).getString());
        if (mode && difficulty) {
            const Contest contest{*mode, *difficulty, row.getColumn(2).getString(),
                                  std::chrono::seconds{row.getColumn(3).getInt()}};
            records[contest] = {
                Wpm{row.getColumn(4).getDouble()}, Percent{row.getColumn(5).getDouble()},
                Points{row.getColumn(6).getInt64()}, ghostFromText(row.getColumn(7).getString()),
                Points{row.getColumn(8).getInt64()}};
        }
    }
    return records;
}

std::vector<PastRun> readRecent(SQLite::Database& database, const std::string& profile) {
    std::vector<PastRun> runs;
    HistoryRow row = bound(database, R"(
        SELECT list, wpm, accuracy, pauses, (SELECT log FROM keystrokes WHERE token = runs.token)
        FROM runs WHERE profile = ? AND counted ORDER BY day DESC, id DESC LIMIT ?)",
                           profile, static_cast<int>(kRecentRuns));
    while (row.executeStep()) {
        runs.push_back({row.getColumn(0).getString(), Wpm{row.getColumn(1).getDouble()},
                        Percent{row.getColumn(2).getDouble()},
                        // The first release counted a run however often it was paused.
                        row.getColumn(3).getInt() <= kMostPauses &&
                            isVaried(openingFromText(row.getColumn(4).getText()))});
    }
    std::ranges::reverse(runs);
    return runs;
}

decltype(Profile::dailies) readDailies(SQLite::Database& database, const std::string& profile) {
    decltype(Profile::dailies) dailies;
    // Beside min(), SQLite takes the other columns from the row that has the least.
    HistoryRow row = bound(database, R"(
        SELECT day, counted AND scoring = ?, score, wpm, accuracy, min(id)
        FROM runs WHERE profile = ? AND mode = 'daily' AND NOT practice GROUP BY day)",
                           kScoring, profile);
    while (row.executeStep()) {
        auto& first = dailies[std::chrono::sys_days{std::chrono::days{row.getColumn(0).getInt()}}];
        if (row.getColumn(1).getInt() != 0) {
            first =
                DailyScore{Points{row.getColumn(2).getInt64()}, Wpm{row.getColumn(3).getDouble()},
                           Percent{row.getColumn(4).getDouble()}};
        }
    }
    return dailies;
}

void writeSkills(SQLite::Database& database, const std::string& profile, const std::string& layout,
                 const typing::Skills& samples) {
    typing::Skills skills = readSkills(database, profile)[layout];
    learn(skills, samples);
    SQLite::Statement write = bound(
        database, "REPLACE INTO skills VALUES (?1, ?7, ?2, ?3, ?4, ?5, nullif(?6, 0))", profile);
    write.bind(7, layout);
    for (const auto& [keys, sample] : samples) {
        const typing::Skill& skill = skills.at(keys);
        write.bind(2, toUtf8(keys));
        write.bind(3, skill.time.count());
        write.bind(4, skill.missRate);
        write.bind(5, skill.tries);
        write.bind(6, skill.best.value_or(0s).count());
        write.exec();
        write.reset();
    }
}

}  // namespace

std::vector<std::string> readProfileNames(SQLite::Database& database) {
    std::vector<std::string> names;
    HistoryRow row{database, "SELECT name, chosen FROM profiles ORDER BY chosen DESC, rowid"};
    while (row.executeStep()) {
        if (names.empty() && row.getColumn(1).getInt() == kOnlyVisited) {
            names.emplace_back(kFirstProfile);
        }
        names.push_back(toUtf8(toText(row.getColumn(0).getString())));
    }
    return names;
}

std::string storedName(SQLite::Database& database, const std::string& profile) {
    return findProfile(readProfileNames(database), profile).value_or(profile);
}

Profile readProfile(SQLite::Database& database, const std::string& profile) {
    Profile read{.skillsByLayout = readSkills(database, profile),
                 .records = readRecords(database, profile),
                 .recent = readRecent(database, profile),
                 .dailies = readDailies(database, profile),
                 .progress = readProgress(database, profile),
                 .notes = readNotes(database, profile),
                 .lessons = readLessonBook(database, profile),
                 .spelling = readSpellingBook(database, profile),
                 .speeds = readSpeedBook(database, profile)};
    HistoryRow day = bound(
        database, "SELECT day, runs, seconds, wpm_sum, accuracy_sum FROM days WHERE profile = ?",
        profile);
    while (day.executeStep()) {
        read.days[std::chrono::sys_days{std::chrono::days{day.getColumn(0).getInt()}}] = {
            day.getColumn(1).getInt(), Seconds{day.getColumn(2).getDouble()},
            Wpm{day.getColumn(3).getDouble()}, Percent{day.getColumn(4).getDouble()}};
    }
    HistoryRow level =
        bound(database, "SELECT level FROM solved_levels WHERE profile = ?", profile);
    while (level.executeStep()) {
        read.solvedLevels.insert(level.getColumn(0).getString());
    }
    return read;
}

void addProfile(SQLite::Database& database, const std::string& profile) {
    bound(database, "INSERT OR IGNORE INTO profiles VALUES (?, ?)", profile,
          findProfile({kFirstProfile}, profile) ? 0 : kOnlyVisited)
        .exec();
}

void writeChoice(SQLite::Database& database, const std::string& profile) {
    bound(database,
          "REPLACE INTO profiles SELECT ?, max(coalesce(max(chosen), 0), 0) + 1 FROM profiles",
          profile)
        .exec();
}

void writeSolved(SQLite::Database& database, const std::string& profile, const std::string& level) {
    bound(database, "REPLACE INTO solved_levels VALUES (?, ?)", profile, level).exec();
}

void writeRun(SQLite::Database& database, const std::string& profile, const PlayedRun& run) {
    const auto token = static_cast<std::int64_t>(run.token);
    const Summary& summary = run.result.summary;
    const Figures& figures = summary.figures;
    addProfile(database, profile);
    bound(database, R"(
        REPLACE INTO runs VALUES ((SELECT id FROM runs WHERE token = ?1), ?1,
            ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
          token, profile, std::int64_t{run.startedAt.time_since_epoch().count()}, dayNumberOf(run),
          std::string{nameOf(run.contest.mode)}, std::string{nameOf(run.contest.difficulty)},
          run.contest.words, std::int64_t{run.contest.length.count()},
          std::to_string(static_cast<std::uint64_t>(run.seed)), int{run.practice},
          int{run.result.ending != run::Ending::Unfinished}, int{counts(run.result)},
          figures.clock.count(), figures.wpm.value, figures.raw.value, figures.accuracy.value,
          figures.consistency.value, figures.keys, figures.errors, summary.words, summary.crashes,
          run.result.pauses, summary.score.value, kScoring)
        .exec();
    bound(database, "REPLACE INTO keystrokes VALUES (?, ?)", token,
          keystrokesAsText(run.result.keys))
        .exec();
    writeMissionSteps(database, profile, run);
    bound(database, "DELETE FROM days WHERE profile = ? AND day = ?", profile, dayNumberOf(run))
        .exec();
    bound(database, R"(
        INSERT INTO days SELECT profile, day, count(*), sum(seconds), sum(wpm), sum(accuracy)
        FROM runs WHERE profile = ? AND day = ? AND counted GROUP BY day)",
          profile, dayNumberOf(run))
        .exec();
}

void writeLearning(SQLite::Database& database, const std::string& profile, const PlayedRun& run) {
    if (!run.layout.empty()) {
        claimForLayout(database, profile, run.layout);
    }
    if (counts(run.result)) {
        writeSkills(database, profile, run.layout, run.samples);
    }
    if (run.actTry) {
        writeActTry(database, profile, *run.actTry);
    }
    if (!whyNoRecord(run)) {
        Record record = readRecords(database, profile)[run.contest];
        record.admit(run.result);
        bound(database, "REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", profile,
              std::string{nameOf(run.contest.mode)}, std::string{nameOf(run.contest.difficulty)},
              run.contest.words, std::int64_t{run.contest.length.count()}, record.wpm.value,
              record.accuracy.value, record.score.value, ghostAsText(record.ghost),
              record.oldScore.value)
            .exec();
    }
}

}  // namespace qd::history
