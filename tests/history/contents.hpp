#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <filesystem>
#include <set>
#include <string>

namespace qd::history {

/// Every row of every table. Opening the file undoes a change that was cut short.
inline std::multiset<std::string> contentsOf(const std::filesystem::path& file) {
    SQLite::Database database{file.string(), SQLite::OPEN_READWRITE};
    std::multiset<std::string> rows;
    SQLite::Statement table{database, "SELECT name FROM sqlite_master WHERE type = 'table'"};
    while (table.executeStep()) {
        const std::string name = table.getColumn(0).getString();
        SQLite::Statement row{database, "SELECT * FROM " + name};
        while (row.executeStep()) {
            std::string text = name;
            for (int column = 0; column < row.getColumnCount(); ++column) {
                text += '|' + row.getColumn(column).getString();
            }
            rows.insert(text);
        }
    }
    return rows;
}

}  // namespace qd::history
