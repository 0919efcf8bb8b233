#include "game/classroom/import.hpp"

#include "history/roster.hpp"

namespace qd::game {

Text importHistory(history::History& history, SQLite::Database& source) {
    history::Imported imported;
    history.rework([&](auto& database) { imported = history::importProfiles(database, source); },
                   history.profileName());
    return tr("Imported {runs} and {profiles}.",
              {{"runs", trPlural("{count} new run", "{count} new runs", imported.newRuns)},
               {"profiles",
                trPlural("{count} new profile", "{count} new profiles", imported.newProfiles)}});
}

}  // namespace qd::game
