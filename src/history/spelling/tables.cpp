#include "history/spelling/tables.hpp"

#include "history/bound.hpp"

namespace qd::history {
namespace {

/// A damaged cell must not cost the whole profile.
Text spellingTextOf(const SQLite::Column& cell) {
    const std::string bytes = cell.getString();
    return isUtf8(bytes) ? toText(bytes) : excerptOf(bytes);
}

SpellingAnswer spellingAnswerOf(SQLite::Statement& row) {
    return {.question = {.word = spellingTextOf(row.getColumn("word")),
                         .clue = spellingTextOf(row.getColumn("clue")),
                         .sentence = spellingTextOf(row.getColumn("sentence")),
                         .language = row.getColumn("language").getString(),
                         .clueLanguage = row.getColumn("clue_language").getString(),
                         .folder = row.getColumn("folder").getString(),
                         .capitalsCount = row.getColumn("capitals_count").getInt() != 0},
            .typed = spellingTextOf(row.getColumn("typed")),
            .right = row.getColumn("is_right").getInt() != 0,
            .shown = row.getColumn("shown").getInt() != 0};
}

SpellingTest spellingTestOf(SQLite::Statement& row) {
    using Moment = decltype(SpellingTest::startedAt);
    return {
        .token = SpellingToken{row.getColumn("token").getInt64()},
        .day = std::chrono::sys_days{std::chrono::days{row.getColumn("day").getInt()}},
        .startedAt = Moment{std::chrono::milliseconds{row.getColumn("started_ms").getInt64()}},
        .kind =
            fromName<SpellingKind>(row.getColumn("kind").getString()).value_or(SpellingKind::Test),
        .list = row.getColumn("list").getString(),
        .size = row.getColumn("size").getInt()};
}

}  // namespace

SpellingBook readSpellingBook(SQLite::Database& database, const std::string& profile) {
    SpellingBook book;
    SQLite::Statement row = bound(database, R"(
        SELECT * FROM spelling_tests JOIN spelling_answers USING (profile, token)
        WHERE profile = ? ORDER BY day, started_ms, token, number)",
                                  profile);
    while (row.executeStep()) {
        if (book.tests.empty() ||
            book.tests.back().token != SpellingToken{row.getColumn("token").getInt64()}) {
            book.tests.push_back(spellingTestOf(row));
        }
        book.tests.back().answers.push_back(spellingAnswerOf(row));
    }
    SQLite::Statement removal =
        bound(database, "SELECT token, number FROM spelling_removals WHERE profile = ?", profile);
    while (removal.executeStep()) {
        book.forgiven.insert(
            {SpellingToken{removal.getColumn(0).getInt64()}, removal.getColumn(1).getInt()});
    }
    return book;
}

void writeSpellingTest(SQLite::Database& database, const std::string& profile,
                       const SpellingTest& test) {
    const auto token = static_cast<std::int64_t>(test.token);
    bound(database, "INSERT OR IGNORE INTO spelling_tests VALUES (?, ?, ?, ?, ?, ?, ?)", profile,
          token, std::int64_t{test.day.time_since_epoch().count()},
          std::int64_t{test.startedAt.time_since_epoch().count()}, std::string{nameOf(test.kind)},
          test.list, test.size)
        .exec();
    int number = 0;
    for (const SpellingAnswer& answer : test.answers) {
        const Question& asked = answer.question;
        bound(database, "INSERT OR IGNORE INTO spelling_answers VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)",
              profile, token, number++, toUtf8(asked.word), toUtf8(asked.clue),
              toUtf8(asked.sentence), asked.language, asked.clueLanguage, asked.folder,
              asked.capitalsCount ? 1 : 0, toUtf8(answer.typed), answer.right ? 1 : 0,
              answer.shown ? 1 : 0)
            .exec();
    }
}

void writeSpellingRemoval(SQLite::Database& database, const std::string& profile,
                          AnswerPlace miss) {
    bound(database, "INSERT OR IGNORE INTO spelling_removals VALUES (?, ?, ?)", profile,
          static_cast<std::int64_t>(miss.test), miss.number)
        .exec();
}

}  // namespace qd::history
