#include "history/speeds/tables.hpp"

#include "core/names.hpp"
#include "history/bound.hpp"

namespace qd::history {

SpeedBook readSpeedBook(SQLite::Database& database, const std::string& profile) {
    SpeedBook book;
    SQLite::Statement row = bound(database, R"(
        SELECT mode, list, length, day, wpm, accuracy, finished FROM runs
        WHERE profile = ? AND counted AND NOT practice ORDER BY day, id)",
                                  profile);
    while (row.executeStep()) {
        if (const auto mode = fromName<Mode>(row.getColumn(0).getText())) {
            book.marks.push_back(
                {{*mode, row.getColumn(1).getString(),
                  std::chrono::seconds{row.getColumn(2).getInt()}},
                 std::chrono::sys_days{std::chrono::days{row.getColumn(3).getInt()}},
                 Wpm{row.getColumn(4).getDouble()},
                 Percent{row.getColumn(5).getDouble()},
                 row.getColumn(6).getInt() != 0});
        }
    }
    return book;
}

}  // namespace qd::history
