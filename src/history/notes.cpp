#include "history/notes.hpp"

#include "history/bound.hpp"

namespace qd::history {

Notes readNotes(SQLite::Database& database, const std::string& profile) {
    Notes notes;
    SQLite::Statement row =
        bound(database, "SELECT topic, name, value FROM notes WHERE profile IN (?, ?)", profile,
              kEveryone);
    while (row.executeStep()) {
        if (const auto topic = fromName<Topic>(row.getColumn(0).getString())) {
            notes[{*topic, row.getColumn(1).getString()}] = row.getColumn(2).getString();
        }
    }
    return notes;
}

void writeNote(SQLite::Database& database, const std::string& profile, const NoteName& note,
               const std::string& value) {
    const std::string topic{nameOf(note.topic)};
    if (value.empty()) {
        bound(database, "DELETE FROM notes WHERE profile = ? AND topic = ? AND name = ?", profile,
              topic, note.name)
            .exec();
    } else {
        bound(database, "REPLACE INTO notes VALUES (?, ?, ?, ?)", profile, topic, note.name, value)
            .exec();
    }
}

}  // namespace qd::history
