#include "history/csv.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <csv.h>
#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text/text_file.hpp"
#include "history/copies.hpp"
#include "history/history.hpp"
#include "history/trouble.hpp"

namespace qd::history {
namespace {

constexpr const char* kExportQuery = R"(
    SELECT profile, strftime('%Y-%m-%dT%H:%M:%SZ', started, 'unixepoch') AS started,
           mode, difficulty, list, length, seed, practice, finished,
           round(seconds, 3) AS seconds, round(wpm, 2) AS wpm, round(raw, 2) AS raw,
           round(accuracy, 2) AS accuracy, round(consistency, 2) AS consistency,
           keys, errors, words, crashes, pauses, score, scoring
    FROM runs ORDER BY runs.started, id)";

std::string exportTable(SQLite::Database& database) {
    SQLite::Statement row{database, kExportQuery};
    std::string csv;
    const auto addLine = [&](const auto& cellAt) {
        for (int column = 0; column < row.getColumnCount(); ++column) {
            csv += csvCell(cellAt(column)) + (column + 1 < row.getColumnCount() ? ',' : '\n');
        }
    };
    addLine([&](int column) { return row.getColumnName(column); });
    while (row.executeStep()) {
        addLine([&](int column) { return row.getColumn(column).getString(); });
    }
    return csv;
}

}  // namespace

std::string csvCell(std::string text) {
    // A spreadsheet takes these for the start of a formula, and an apostrophe for "text follows".
    if (trimmed(text).find_first_of("=+-@\r\n") == 0 || text.starts_with('\t')) {
        text.insert(0, "'");
    }
    // Some spreadsheets split at semicolons and tabs too.
    if (text.find_first_of(",;\t\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

std::string historyAsCsv(const std::filesystem::path& folder) {
    const std::filesystem::path file = historyFileIn(folder);
    try {
        return exportTable(*openToRead(folder));
    } catch (const std::exception& fault) {
        throw BadInput{fmt::format("Cannot export {}: {}.", file.string(), causeOf(fault))};
    }
}

}  // namespace qd::history
